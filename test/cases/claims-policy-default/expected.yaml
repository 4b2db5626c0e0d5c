apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 5Gi}}
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"platform","volumeClaimTemplates":[{"metadata":{"name":"ckpt"},"mountPath":"/policy","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}},{"metadata":{"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}],"claims":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"5Gi"}}}},{"metadata":{"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: cache
              mountPath: /cache
            - name: ckpt
              mountPath: /ckpt
          volumes:
          - name: cache
            persistentVolumeClaim:
              claimName: cache.unresolved.trainhook.io
          - name: ckpt
            persistentVolumeClaim:
              claimName: ckpt.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
