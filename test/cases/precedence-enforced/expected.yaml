apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"nodeSelector":{"a":"wins","b":"loses"}}],"kind":"ClusterTrainingPolicy","name":"low"},{"enforced":[{"nodeSelector":{"b":"wins"}}],"kind":"ClusterTrainingPolicy","name":"high","priority":1},{"enforced":[{"nodeSelector":{"a":"loses","c":"wins"}}],"kind":"TrainingPolicy","name":"team","namespace":"default","priority":99}]}'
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
            a: wins
            c: wins
            b: wins
        metadata:
          labels:
            trainhook.io/managed: "true"
