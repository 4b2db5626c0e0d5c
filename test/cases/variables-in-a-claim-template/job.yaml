# A claim template comes to one for each role, and each keeps its index in messages.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {memory: 8Gi}}
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {nvidia.com/gpu: 8, memory: 512Gi}}
