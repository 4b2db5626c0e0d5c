apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - tolerations:
        - {key: spot, operator: Equal, value: "yes", effect: NoExecute, tolerationSeconds: 60}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          tolerations:
          - key: spot
            value: "yes"
            effect: NoExecute
            tolerationSeconds: 60
            operator: Equal
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
