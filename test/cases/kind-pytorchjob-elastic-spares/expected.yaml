apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: e
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  elasticPolicy:
    minReplicas: 2
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template:
        spec:
          initContainers:
          - name: f
            image: f
          containers:
          - name: pytorch
            image: t
        metadata:
          labels:
            trainhook.io/managed: "true"
