apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"name":"*","resources":{"limits":{"memory":"8Gi"}}}]}],"kind":"ClusterTrainingPolicy","name":"limits","rules":{"requiredLimits":["memory"]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                memory: 8Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
