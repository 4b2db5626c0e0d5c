# A job declines a named default. It cannot decline an enforced entry, and a slip draws a warning.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations: {trainhook.io/skip-defaults: "logs, user, porxy"}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
