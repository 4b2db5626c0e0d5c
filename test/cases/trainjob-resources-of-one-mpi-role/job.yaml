# resourcesPerNode would give them to the launcher too.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [node], containers: [{resources: {limits: {nvidia.com/gpu: 8}}}]}
spec:
  runtimeRef: {name: runtime}
