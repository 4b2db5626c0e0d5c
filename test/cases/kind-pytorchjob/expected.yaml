apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: fetch
          image: fetch:1
          env: [{name: SHARD, value: "part-$(RANK)"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  nprocPerNode: "8"
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
            env:
            - name: SHARD
              value: part-$(RANK)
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
          initContainers:
          - name: fetch
            image: fetch:1
            env:
            - name: SHARD
              value: part-$(RANK)
        metadata:
          labels:
            trainhook.io/managed: "true"
