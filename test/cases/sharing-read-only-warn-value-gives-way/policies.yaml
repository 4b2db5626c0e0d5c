apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  onViolation: Warn
  enforced:
  - volumes: [{name: v, persistentVolumeClaim: {claimName: data, readOnly: true}}]
    containers: [{volumeMounts: [{name: v, mountPath: /v}]}]
