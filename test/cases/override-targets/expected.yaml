apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [MASTER], nodeSelector: {pool: cpu}}
      - {targetJobs: [{name: worker}], nodeSelector: {pool: a100}}
      - {targetJobs: [], nodeSelector: {zone: a}}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          nodeSelector:
            pool: cpu
            zone: a
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          nodeSelector:
            pool: a100
            zone: a
        metadata:
          labels:
            trainhook.io/managed: "true"
