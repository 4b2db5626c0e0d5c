apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"initContainers":[{"image":"fetch:1","name":"fetch"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          - name: fetch
            image: x
        metadata:
          labels:
            trainhook.io/managed: "true"
