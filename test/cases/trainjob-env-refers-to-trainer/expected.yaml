apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{env: [{name: SHARD, value: "part-$(PET_NODE_RANK)"}]}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"containers":[{"env":[{"name":"SHARD","value":"part-$(PET_NODE_RANK)"}],"name":"node"}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
  trainer:
    numNodes: 1
