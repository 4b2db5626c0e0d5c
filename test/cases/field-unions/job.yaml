# Pull secrets and scheduling gates are unions by name.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - imagePullSecrets: [{name: extra}, {name: own}]
        schedulingGates: [{name: example.com/data}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          imagePullSecrets: [{name: own}]
          schedulingGates: [{name: example.com/quota}]
          containers:
          - {name: pytorch, image: "train:1"}
