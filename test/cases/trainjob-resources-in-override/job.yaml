# An override's resources go into resourcesPerNode, where a queue counts them.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{resources: {limits: {memory: 8Gi}}}]
spec:
  runtimeRef: {name: torch}
