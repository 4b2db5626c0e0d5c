apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"platform","rules":{"constraints":[{"in":[],"message":"$(job.labels.team) has no value","path":"priorityClassName","required":true,"when":{"minPods":2}}]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
        metadata:
          labels:
            trainhook.io/managed: "true"
