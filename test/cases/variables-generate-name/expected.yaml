apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  generateName: train-
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"train-wwp47"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
  name: train-wwp47
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env:
            - name: RUN
              value: train-wwp47
        metadata:
          labels:
            trainhook.io/managed: "true"
