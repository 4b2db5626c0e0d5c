apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - nodeSelector: {override: wins, enforced: wins}
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"cluster":"wins","override":"loses","team":"loses","template":"loses"}}],"enforced":[{"nodeSelector":{"enforced":"wins"}}],"kind":"ClusterTrainingPolicy","name":"platform","priority":9},{"defaults":[{"nodeSelector":{"team":"wins","template":"loses"}}],"kind":"TrainingPolicy","name":"team","namespace":"default"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          nodeSelector:
            template: wins
            override: wins
            enforced: wins
            cluster: wins
            team: wins
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
