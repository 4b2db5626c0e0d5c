# Trainer would keep both the emptyDir and the claim.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: datasets}}]
