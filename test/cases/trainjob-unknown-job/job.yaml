# The jobs that exist are named.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  podSpecOverrides:
  - targetJobs: [{name: worker}]
    nodeSelector: {pool: a100}
