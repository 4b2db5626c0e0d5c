# An input among the Pod annotations of a native entry would have no effect.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    metadata:
      annotations: {trainhook.io/mounts: "datasets:/data"}
