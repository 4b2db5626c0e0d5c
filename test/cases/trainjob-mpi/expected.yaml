apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"launcher":{"initContainers":[{"image":"fetch:1","name":"fetch"}],"metadata":{"labels":{"trainhook.io/managed":"true"}}},"node":{"initContainers":[{"image":"fetch:1","name":"fetch"}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}},"launcherIsRanked":true}'
spec:
  runtimeRef:
    name: mpi
  trainer:
    numNodes: 3
