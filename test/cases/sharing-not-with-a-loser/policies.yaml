apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  onViolation: Warn
  enforced:
  - volumes: [{name: v, persistentVolumeClaim: {claimName: shared}}]
