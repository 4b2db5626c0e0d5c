# Two required terms multiply a term of the job, unless it already contains one of them.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions: [{key: a100, operator: Exists}]
              - matchExpressions: [{key: h100, operator: Exists}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: east, operator: Exists}]
                - matchExpressions: [{key: west, operator: Exists}, {key: h100, operator: Exists}]
          containers:
          - {name: pytorch, image: "train:1"}
