apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"dataset-initializer":{"initContainers":[{"image":"fetch:1","name":"fetch"}],"metadata":{"annotations":{"trainhook.io/main-container":"dataset-initializer"},"labels":{"trainhook.io/managed":"true"}}},"node":{"initContainers":[{"image":"fetch:1","name":"fetch"}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
