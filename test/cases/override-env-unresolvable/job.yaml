# A now refers to B, which keeps its place after it.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: A, value: "$(B)"}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env: [{name: A, value: one}, {name: B, value: two}]
