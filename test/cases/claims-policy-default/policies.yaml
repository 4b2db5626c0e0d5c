apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  volumeClaimTemplates:
  - metadata: {name: ckpt}
    mountPath: /policy
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  - metadata: {name: cache}
    mountPath: /cache
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
