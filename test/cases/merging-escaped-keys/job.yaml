# Keys with / and ~ are patched without touching their neighbours.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - nodeSelector: {a/b: new}
        containers: [{resources: {limits: {nvidia.com/gpu: 8}}}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          nodeSelector: {a/b: old, a~1b: kept}
          containers:
          - name: pytorch
            image: train:1
            resources: {limits: {nvidia.com/gpu: 1, nvidia.com~1gpu: 7}}
