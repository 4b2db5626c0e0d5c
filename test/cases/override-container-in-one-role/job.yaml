# Without targetJobs, a container need only exist in one role.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{name: logger, workingDir: /logs}]
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1"}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
