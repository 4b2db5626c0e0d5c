# Kubernetes takes a key from the last envFrom entry that has it, so their order is their precedence.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{envFrom: [{secretRef: {name: override}}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            envFrom: [{secretRef: {name: template}}]
