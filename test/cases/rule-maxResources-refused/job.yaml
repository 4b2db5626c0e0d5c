# A fifth Pod passes each limit.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 5
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              requests: {cpu: 500m}
              limits: {memory: 1.5Gi, nvidia.com/gpu: 8}
