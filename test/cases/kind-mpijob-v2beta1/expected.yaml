apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  runLauncherAsWorker: true
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: mpi
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: mpi
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: mpi
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: mpi
