# An override raises the limit on GPUs but not the request, and no such Pod can be created.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{resources: {limits: {nvidia.com/gpu: 8}}}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            resources: {requests: {nvidia.com/gpu: 1}, limits: {nvidia.com/gpu: 1}}
