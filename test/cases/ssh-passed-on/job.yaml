# mpirun passes both on, so there is no warning.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: lightgbm
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers: [{name: mpi, image: example.com/train:1, command: [mpirun, -x, NCCL_DEBUG, -x, PYTHONPATH, python, train.py]}]
    Worker:
      replicas: 2
      template:
        spec:
          containers: [{name: mpi, image: example.com/train:1}]
