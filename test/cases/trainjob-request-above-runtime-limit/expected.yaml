apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: llama
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
  trainer:
    resourcesPerNode:
      requests:
        cpu: 8
