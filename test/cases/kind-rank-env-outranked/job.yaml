# The job's rank-env was edited in a saved job, whose templates still have the earlier value.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations: {trainhook.io/rank-env: pytorch}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        metadata:
          annotations: {trainhook.io/rank-env: none}
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
