# Each key is named for the source that must win it.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - nodeSelector: {override: wins, enforced: wins}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          nodeSelector: {template: wins, override: loses, enforced: loses}
          containers:
          - {name: pytorch, image: "train:1"}
