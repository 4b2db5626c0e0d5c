# A Master alone, with replicas left out, is rank 0 of 1.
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
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
