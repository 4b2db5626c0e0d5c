apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: storage}
spec:
  enforced:
  - volumes: [{name: data, emptyDir: {}}]
  volumeClaimTemplates:
  - metadata: {name: data}
    targetJobs: [Worker]
    mountPath: /work
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - metadata: {name: checkpoints}
    mountPath: /work
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
