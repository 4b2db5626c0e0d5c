apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  volumeClaimTemplates:
  - metadata: {name: ckpt}
    mountPath: /ckpt
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  volumeClaimTemplates:
  - metadata: {name: ckpt}
    mountPath: /ckpt
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 2Gi}}
