apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: '- initContainers: [{name: mine, image: "mine:1", position: First}]'
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"initContainers":[{"image":"fetch:1","name":"fetch","position":"First"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"initContainers":[{"image":"fetch:1","name":"fetch"},{"image":"mine:1","name":"mine"}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
