apiVersion: kubeflow.org/v1
kind: XGBoostJob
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
  xgbReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: xgboost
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
      replicas: 3
      template:
        spec:
          containers:
          - name: xgboost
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
