apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"priorityClassName":"high","resolved":{"roles":["Worker"]}}],"kind":"ClusterTrainingPolicy","name":"a"},{"defaults":[],"kind":"ClusterTrainingPolicy","name":"b"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
          priorityClassName: high
        metadata:
          labels:
            trainhook.io/managed: "true"
