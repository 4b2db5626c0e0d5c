# The shorthand would write to a claim that the job has read-only.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: datasets:/data
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: out, persistentVolumeClaim: {claimName: datasets, readOnly: true}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: out, mountPath: /out}]
