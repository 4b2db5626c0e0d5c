apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{resources: {requests: {cpu: 0.5}}}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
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
                cpu: 2
                memory: "1e9"
              requests:
                cpu: 500m
        metadata:
          labels:
            trainhook.io/managed: "true"
