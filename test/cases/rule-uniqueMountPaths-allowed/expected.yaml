apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: data
            emptyDir: {}
          - name: cache
            emptyDir: {}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            volumeMounts:
            - name: data
              mountPath: /data
            - name: data
              mountPath: /data/again
        metadata:
          labels:
            trainhook.io/managed: "true"
