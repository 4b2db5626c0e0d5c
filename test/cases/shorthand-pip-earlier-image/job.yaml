# The image was changed in a saved job, whose pip container has the one that was copied then.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: numpy
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          initContainers:
          - {name: trainhook-pip, image: "train:1"}
          containers:
          - {name: pytorch, image: "train:2"}
