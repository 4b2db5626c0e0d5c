# Trainer sets PET_NNODES on node.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: PET_NNODES, value: "4"}]
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 2}
