apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: shm, emptyDir: {medium: Memory}}]
    containers: [{args: [--help], volumeMounts: [{name: shm, mountPath: /dev/shm}]}]
  enforced:
  - containers: [{command: [lmp]}]
    initContainers: [{name: "*", securityContext: {runAsUser: 1000}}]
