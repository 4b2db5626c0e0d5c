# A field that is near no known one is refused with those that there are, each once.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{accelerator: a100}]
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
