# A pod template may carry its own rank-env.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata:
          annotations: {trainhook.io/rank-env: none}
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
