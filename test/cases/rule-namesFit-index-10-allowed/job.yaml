# With "-worker-10", the longest Pod name has exactly 63 characters.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: name-of-53-characters-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 11
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
