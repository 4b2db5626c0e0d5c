# An unknown annotation, an unknown field and a wrong type are all reported.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/rank-envs: none
    trainhook.io/pod-spec-overrides: |
      - nodeSelecter: {pool: a100}
        containers: [{env: [{name: EPOCHS, value: 3}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
