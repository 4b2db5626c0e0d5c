# rank-env narrows the init containers to one and adds an app container. A variable that a container
# sets stays.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: fetch, pytorch
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 1
      template:
        spec:
          initContainers:
          - {name: fetch, image: "fetch:1", env: [{name: RANK, value: own}]}
          - {name: warm, image: "warm:1"}
          containers:
          - {name: pytorch, image: "train:1"}
