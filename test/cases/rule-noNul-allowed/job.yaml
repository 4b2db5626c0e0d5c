# Other control characters, and the two characters of an escape, are text.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            args: ["a\tb", 'c\0']
