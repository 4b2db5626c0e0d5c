apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"pool":"policy","zone":"policy"},"tolerations":[{"key":"policy","operator":"Exists"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}},"nodeSelector":{"zone":"policy"},"tolerations":[{"key":"policy","operator":"Exists"},{"key":"runtime","operator":"Exists"}]}}}'
spec:
  runtimeRef:
    name: torch
  podSpecOverrides:
  - targetJobs:
    - name: node
    nodeSelector:
      pool: native
    tolerations:
    - key: native
      operator: Exists
