# The launcher is not ranked.
apiVersion: kubeflow.org/v1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - {name: mpi, image: "train:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: mpi, image: "train:1"}
