apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"metadata":{"labels":{"job-name":"a"}}}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
