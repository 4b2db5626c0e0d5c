# It would come too late for the choice.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: {name: demo}
spec:
  runtimeRef: {name: runtime}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    metadata:
      annotations: {trainhook.io/main-container: side}
