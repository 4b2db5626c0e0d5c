apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"requests":{"cpu":"1"}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"dataset-initializer":{"metadata":{"annotations":{"trainhook.io/main-container":"dataset-initializer"},"labels":{"trainhook.io/managed":"true"}}},"node":{"containers":[{"name":"node","resources":{"requests":{"cpu":"1"}}}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: runtime
  trainer:
    resourcesPerNode:
      limits:
        nvidia.com/gpu: 2
        memory: 8Gi
      requests:
        cpu: "1"
