# With every mount read-only, the job's own volume becomes so too.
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
            volumeMounts: [{name: out, mountPath: /out, readOnly: true}]
