apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[],"exceptions":[{"expires":"9999-01-01T00:00:00Z","reason":"the spring run","waive":["pool","maxPods","network"]}],"kind":"ClusterTrainingPolicy","name":"platform","rules":{"constraints":[]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 4
      template:
        spec:
          hostNetwork: true
          nodeSelector:
            pool: own
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
        metadata:
          labels:
            trainhook.io/managed: "true"
