apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: demo
  annotations:
    trainhook.io/injected-volumes: aws-iam-token
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: aws-iam-token
              mountPath: /token
        metadata:
          labels:
            trainhook.io/managed: "true"
