apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: scratch}
spec:
  onViolation: Warn
  enforced:
  - volumes: [{name: scratch, emptyDir: {}}]
    containers:
    - volumeMounts: [{name: scratch, mountPath: /data}]
