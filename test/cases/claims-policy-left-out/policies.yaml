apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  volumeClaimTemplates:
  - metadata: {name: ckpt}
    mountPath: /ckpt
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  - metadata: {name: own}
    mountPath: /a
    scope: Job
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  - metadata: {name: path}
    mountPath: /own
    scope: Job
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
  - metadata: {name: idle}
    scope: Job
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
