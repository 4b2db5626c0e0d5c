apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: pytorch
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        metadata:
          annotations:
            trainhook.io/rank-env: none
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - name: pytorch
            image: train:1
