# The Warn policy's volume has the shorthand's claim, but loses its name to the override.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: shared:/data
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: v, persistentVolumeClaim: {claimName: mine}}]
        containers: [{volumeMounts: [{name: v, mountPath: /mine}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
