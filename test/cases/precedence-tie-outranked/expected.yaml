apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"pool":"a100"}}],"kind":"ClusterTrainingPolicy","name":"a"},{"defaults":[{"nodeSelector":{"pool":"t4"}}],"kind":"ClusterTrainingPolicy","name":"b"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          nodeSelector:
            pool: own
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
