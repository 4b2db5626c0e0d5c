apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{resources: {limits: {memory: 8Gi}}}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"containers":[{"name":"node","resources":{"limits":{"memory":"8Gi"}}}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
  trainer:
    resourcesPerNode:
      limits:
        memory: 8Gi
