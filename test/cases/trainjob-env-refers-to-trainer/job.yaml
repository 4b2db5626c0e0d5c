# The Pod step adds a variable after Trainer's own, so it may refer to them without a warning.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{env: [{name: SHARD, value: "part-$(PET_NODE_RANK)"}]}]
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 1}
