# The author hears both that the shorthand replaces a mount, and that a Warn policy asks for that one.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: other:/data
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          volumes: [{name: scratch, emptyDir: {}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: scratch, mountPath: /data}]
