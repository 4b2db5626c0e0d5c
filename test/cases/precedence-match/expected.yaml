apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  namespace: team-a
  labels:
    profile: nccl
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"all":"applies"}}],"kind":"ClusterTrainingPolicy","name":"all"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          nodeSelector:
            all: applies
        metadata:
          labels:
            trainhook.io/managed: "true"
