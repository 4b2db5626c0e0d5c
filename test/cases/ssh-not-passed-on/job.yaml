# The ranks would lack the packages and the policy's variable.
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
          containers: [{name: mpi, image: example.com/train:1, command: [mpirun, python, train.py]}]
    Worker:
      replicas: 2
      template:
        spec:
          containers: [{name: mpi, image: example.com/train:1}]
