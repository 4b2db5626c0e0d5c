# Equal is the default operator, so these are one toleration, and the override has the seconds.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - tolerations:
        - {key: spot, operator: Equal, value: "yes", effect: NoExecute, tolerationSeconds: 60}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          tolerations: [{key: spot, value: "yes", effect: NoExecute, tolerationSeconds: 10}]
          containers:
          - {name: pytorch, image: "train:1"}
