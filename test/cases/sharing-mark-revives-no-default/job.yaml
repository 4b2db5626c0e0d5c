# Marked read-only, the job's volume would equal the default's, whose mount a second pass would add.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: data:/data:ro
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: w, persistentVolumeClaim: {claimName: data}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: w, mountPath: /w, readOnly: true}]
