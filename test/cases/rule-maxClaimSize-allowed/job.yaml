# 2048Gi is 2Ti.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 2048Gi}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
