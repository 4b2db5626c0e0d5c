apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - nodeSelector: {a/b: new}
        containers: [{resources: {limits: {nvidia.com/gpu: 8}}}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          nodeSelector:
            a/b: new
            a~1b: kept
          containers:
          - name: pytorch
            image: train:1
            resources:
              limits:
                nvidia.com/gpu: 8
                nvidia.com~1gpu: 7
        metadata:
          labels:
            trainhook.io/managed: "true"
