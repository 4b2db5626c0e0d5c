# The name that fits with ten Workers does not with eleven.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: name-of-54-characters-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 11
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
