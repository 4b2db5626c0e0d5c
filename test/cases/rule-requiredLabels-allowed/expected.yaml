apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels:
    cost-center: vision
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"limits","rules":{"requiredLabels":["cost-center"]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
        metadata:
          labels:
            trainhook.io/managed: "true"
