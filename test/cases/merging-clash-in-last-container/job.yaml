# One clash, in the last container of the last role, leaves no patch at all.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1", env: [{name: A, value: own}]}
