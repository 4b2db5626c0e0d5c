apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata:
          annotations:
            trainhook.io/rank-env: none
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - name: pytorch
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
    Worker:
      replicas: 1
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
