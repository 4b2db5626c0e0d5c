# The Pod's own limit meets the rule, and a default above it is left out.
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
          resources: {limits: {memory: 4Gi}}
          containers:
          - name: pytorch
            image: example.com/train:1
