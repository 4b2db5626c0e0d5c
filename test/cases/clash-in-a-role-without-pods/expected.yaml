apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 0
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            resources:
              requests:
                nvidia.com/gpu: 1
        metadata:
          labels:
            trainhook.io/managed: "true"
