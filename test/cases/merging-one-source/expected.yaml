apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: A, value: plain}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: datasets}}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: datasets
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: plain
        metadata:
          labels:
            trainhook.io/managed: "true"
