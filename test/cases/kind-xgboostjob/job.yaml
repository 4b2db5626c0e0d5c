# Each Pod downloads its own shard: RANK is 0 to 3, and comes before SHARD.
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
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: xgboost, image: "train:1"}
    Worker:
      replicas: 3
      template:
        spec:
          containers:
          - {name: xgboost, image: "train:1"}
