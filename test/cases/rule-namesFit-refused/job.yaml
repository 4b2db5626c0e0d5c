# One more character than the longest Pod name, "-worker-9", leaves room for.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: name-of-55-characters-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 10
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
