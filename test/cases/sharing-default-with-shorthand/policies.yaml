apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: team-data, persistentVolumeClaim: {claimName: team, readOnly: true}}]
    containers:
    - volumeMounts: [{name: team-data, mountPath: /team}]
