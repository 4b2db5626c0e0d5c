# With "-worker-9", the longest Pod name has exactly 63 characters.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: name-of-54-characters-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 10
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
