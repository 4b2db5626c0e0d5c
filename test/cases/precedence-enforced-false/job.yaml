# hostIPC: false equals absent, but enforced it refuses true.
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
          hostIPC: true
          containers:
          - {name: pytorch, image: "train:1"}
