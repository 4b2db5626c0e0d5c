# Tolerations from every source survive, two with one key among them.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - tolerations: [{key: gpu, value: h100}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          tolerations: [{key: gpu, value: a100}]
          containers:
          - {name: pytorch, image: "train:1"}
