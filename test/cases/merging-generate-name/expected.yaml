apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  generateName: bert-
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"pool":"a100"}}],"kind":"TrainingPolicy","name":"team","namespace":"default"}]}'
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
            pool: a100
        metadata:
          labels:
            trainhook.io/managed: "true"
