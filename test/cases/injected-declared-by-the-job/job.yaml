# A Pod webhook adds the volume.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: demo
  annotations:
    trainhook.io/injected-volumes: aws-iam-token
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts: [{name: aws-iam-token, mountPath: /token}]
