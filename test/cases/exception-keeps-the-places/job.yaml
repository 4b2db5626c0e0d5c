# A constraint after a waived one is still named by the index that it was written at.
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
