# The shorthand mounts the volume that has its claim, which stays writable for the other mount.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: datasets:/data:ro
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: out, persistentVolumeClaim: {claimName: datasets}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: out, mountPath: /out}]
