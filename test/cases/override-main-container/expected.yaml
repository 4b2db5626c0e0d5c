apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: A, value: main}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: first
            image: train:1
            env:
            - name: A
              value: main
          - name: logger
            image: logger:1
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: first
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: first
            image: train:1
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: main
        metadata:
          labels:
            trainhook.io/managed: "true"
