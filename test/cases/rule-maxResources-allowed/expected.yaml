apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"limits","rules":{"maxResources":{"cpu":2,"memory":"6Gi","nvidia.com/gpu":32}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 4
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              requests:
                cpu: 500m
              limits:
                memory: 1.5Gi
                nvidia.com/gpu: 8
        metadata:
          labels:
            trainhook.io/managed: "true"
