apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels:
    project: ""
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"priorityClassName":"low"}],"kind":"ClusterTrainingPolicy","name":"platform","rules":{"constraints":[{"in":["low"],"message":"ask $(job.labels.project)","path":"priorityClassName"}]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
          priorityClassName: low
        metadata:
          labels:
            trainhook.io/managed: "true"
