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
    trainhook.io/plan: '{"version":4,"policies":[]}'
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
                - matchExpressions:
                  - key: east
                    operator: Exists
                  - key: a100
                    operator: Exists
                - matchExpressions:
                  - key: east
                    operator: Exists
                  - key: h100
                    operator: Exists
                - matchExpressions:
                  - key: west
                    operator: Exists
                  - key: h100
                    operator: Exists
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
