apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: data:/data
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: a
            persistentVolumeClaim:
              claimName: data
              readOnly: true
          - name: b
            persistentVolumeClaim:
              claimName: data
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: b
              mountPath: /b
            - name: b
              mountPath: /data
        metadata:
          labels:
            trainhook.io/managed: "true"
