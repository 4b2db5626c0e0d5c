apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: name-of-54-characters-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 10
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
        metadata:
          labels:
            trainhook.io/managed: "true"
