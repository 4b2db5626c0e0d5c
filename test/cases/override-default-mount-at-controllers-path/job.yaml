# A default mount is left out where the controller has one, and its volume with it.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
spec:
  mpiReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: worker, image: "train:1"}
