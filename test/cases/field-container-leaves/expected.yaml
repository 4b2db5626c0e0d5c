apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - resources: {limits: {memory: 8Gi, nvidia.com/gpu: 1}, requests: {cpu: 500m}}
          securityContext: {privileged: false, capabilities: {add: [IPC_LOCK]}}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            resources:
              limits:
                cpu: 2
                memory: 8Gi
                nvidia.com/gpu: 1
              requests:
                cpu: 500m
            securityContext:
              runAsUser: 1
              capabilities:
                add:
                - IPC_LOCK
                drop:
                - ALL
              privileged: false
        metadata:
          labels:
            trainhook.io/managed: "true"
