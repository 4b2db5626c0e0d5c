# An added init container needs the limit too, and a limit of 0 is none.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "registry.example.com/train:1.0"}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {memory: 0}}
