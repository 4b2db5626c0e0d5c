# Two volumes at one path conflict.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: a, emptyDir: {}}]
        containers: [{volumeMounts: [{name: a, mountPath: /data}]}]
      - volumes: [{name: b, emptyDir: {}}]
        containers: [{volumeMounts: [{name: b, mountPath: /data/}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
