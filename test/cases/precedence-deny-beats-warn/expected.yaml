apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"nodeSelector":{"pool":"loses","zone":"wins"}}],"kind":"ClusterTrainingPolicy","name":"trial","onViolation":"Warn","priority":99},{"enforced":[{"nodeSelector":{"pool":"wins"}}],"kind":"TrainingPolicy","name":"team","namespace":"default"}]}'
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
            pool: wins
            zone: wins
        metadata:
          labels:
            trainhook.io/managed: "true"
