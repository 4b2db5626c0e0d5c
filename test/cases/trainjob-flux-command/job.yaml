# It would replace Flux's wrapper.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{command: [python, train.py]}]
spec:
  runtimeRef: {name: runtime}
  trainer: {numNodes: 2}
