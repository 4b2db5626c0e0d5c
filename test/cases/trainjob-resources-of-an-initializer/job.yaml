# No field of a TrainJob's holds these, so a queue would not count them.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [dataset-initializer], containers: [{resources: {limits: {memory: 1Gi}}}]}
spec:
  runtimeRef: {name: runtime}
