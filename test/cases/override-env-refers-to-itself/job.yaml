# An override replaces the variable, so nothing is left for its own name to stand for.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{env: [{name: PYTHONPATH, value: "/extra:$(PYTHONPATH)"}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1", env: [{name: PYTHONPATH, value: /app}]}
