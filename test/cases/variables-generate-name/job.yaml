# A job that has only a generateName is named, since a policy needs the name.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  generateName: train-
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
