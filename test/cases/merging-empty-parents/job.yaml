# The patch applies where every parent is empty.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations: {}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata: {}
        spec:
          volumes: []
          initContainers: []
          containers:
          - name: pytorch
            image: train:1
            env: []
    Worker:
      replicas: 1
      template:
        metadata:
          annotations: {}
          labels: {}
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
