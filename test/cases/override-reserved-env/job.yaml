# The controller sets RANK on this container.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [Worker]
        containers: [{env: [{name: RANK, value: "0"}]}]
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
