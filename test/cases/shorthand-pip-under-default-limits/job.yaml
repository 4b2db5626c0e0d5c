# The request that pip copies is above the default limit of init containers, and gives way.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations: {trainhook.io/pip-packages: lightgbm}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            resources: {requests: {cpu: 8}, limits: {cpu: 8}}
