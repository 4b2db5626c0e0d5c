apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  volumeClaimTemplates:
  - metadata: {name: swap}
    mountPath: /swap
    scope: Pod
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: $(main.limits.memory)}}}
