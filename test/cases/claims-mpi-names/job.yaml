# In an MPIJob the index is the one in the Pod's name, and 0 for the launcher.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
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
      replicas: 1
      template:
        spec:
          containers:
          - {name: mpi, image: "train:1"}
