apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  elasticPolicy:
    minReplicas: 1
    maxReplicas: 4
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
