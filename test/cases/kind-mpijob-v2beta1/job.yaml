# Under runLauncherAsWorker the launcher is rank 0.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  runLauncherAsWorker: true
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
