# The job has another volume named shm, so the default's mount is left out.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: shm, configMap: {name: settings}}]
          containers:
          - {name: pytorch, image: "train:1"}
