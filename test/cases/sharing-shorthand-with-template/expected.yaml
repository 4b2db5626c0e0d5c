apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: datasets:/data:ro
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: out
            persistentVolumeClaim:
              claimName: datasets
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: out
              mountPath: /out
            - name: out
              mountPath: /data
              readOnly: true
        metadata:
          labels:
            trainhook.io/managed: "true"
