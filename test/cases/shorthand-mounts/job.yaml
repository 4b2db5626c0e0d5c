# Each is mounted in the main and init containers, but not in the second container.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/mounts: |
      datasets:/data:ro, secret/s3:/etc/s3
      configmap/train.v2:/etc/train
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers:
          - name: fetch
            image: registry.example.com/train:1.0
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
          - name: metrics
            image: registry.example.com/train:1.0
