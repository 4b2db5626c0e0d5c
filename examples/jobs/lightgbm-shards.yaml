# Distributed LightGBM. Before training, each Pod copies the shard of its own rank from S3 to a disk
# of its own, which a replacement Pod gets back.
apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: lightgbm
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 50Gi}}
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: download
          image: amazon/aws-cli:2.17.0
          args: [s3, sync, "s3://datasets/higgs/$(SHARD)", /data]
          env: [{name: SHARD, value: "part-$(RANK)"}]
          envFrom: [{secretRef: {name: s3-credentials}}]
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      template: &template
        spec:
          containers:
          - name: xgboost
            image: registry.example.com/lightgbm:4.5.0
            args: [--data=/data/train.bin, --tree_learner=data]
    Worker:
      replicas: 3
      template: *template
