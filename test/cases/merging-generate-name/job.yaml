# The job has no name and no namespace, so the namespace is the request's.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  generateName: bert-
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
