apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        scope: Job
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","scope":"Job","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          volumes:
          - name: ckpt
            persistentVolumeClaim:
              claimName: ckpt.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
