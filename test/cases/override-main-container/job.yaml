# No name means the main container: pytorch where there is one, otherwise the first.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: A, value: main}]
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: first, image: "train:1"}
          - {name: logger, image: "logger:1"}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: first, image: "train:1"}
          - {name: pytorch, image: "train:1"}
