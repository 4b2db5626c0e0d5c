apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - serviceAccountName: trainer
        priorityClassName: batch
        runtimeClassName: nvidia
        schedulerName: volcano
        terminationGracePeriodSeconds: 0
        hostIPC: true
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          serviceAccountName: trainer
          terminationGracePeriodSeconds: 0
          containers:
          - name: pytorch
            image: train:1
          priorityClassName: batch
          schedulerName: volcano
          runtimeClassName: nvidia
          hostIPC: true
        metadata:
          labels:
            trainhook.io/managed: "true"
