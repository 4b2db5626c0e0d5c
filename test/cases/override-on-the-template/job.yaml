# Overrides belong on the job, not on a pod template.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          annotations: {trainhook.io/pod-spec-overrides: "[]"}
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
