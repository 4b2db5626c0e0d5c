apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: shm, emptyDir: {medium: Memory}}]
    containers: [{volumeMounts: [{name: shm, mountPath: /dev/shm}]}]
