# The rules of every matching policy hold together, each with its own onViolation.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 9
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
