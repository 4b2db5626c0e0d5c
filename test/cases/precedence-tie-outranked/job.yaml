# Two defaults that differ are no conflict when neither wins.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          nodeSelector: {pool: own}
          containers:
          - {name: pytorch, image: "train:1"}
