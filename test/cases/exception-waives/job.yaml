# An exception waives a rule, a constraint and an enforced entry, and the plan keeps it.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 4
      template:
        spec:
          hostNetwork: true
          nodeSelector: {pool: own}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
