# The patch applies where every parent is null.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations: null
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata: null
        spec:
          volumes: null
          initContainers: null
          containers:
          - name: pytorch
            image: train:1
            env: null
    Worker:
      replicas: 1
      template:
        metadata:
          annotations: null
          labels: null
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
