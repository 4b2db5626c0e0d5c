apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: fetch, pytorch
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 1
      template:
        spec:
          initContainers:
          - name: fetch
            image: fetch:1
            env:
            - name: RANK
              value: own
          - name: warm
            image: warm:1
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/rank-env: fetch, pytorch
