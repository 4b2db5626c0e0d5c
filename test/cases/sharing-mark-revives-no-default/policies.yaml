apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: w, persistentVolumeClaim: {claimName: data, readOnly: true}}]
    containers: [{volumeMounts: [{name: w, mountPath: /b}]}]
