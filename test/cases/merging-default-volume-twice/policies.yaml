apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: data, emptyDir: {}}]
  - volumes: [{name: data, secret: {secretName: keys}}]
    containers: [{volumeMounts: [{name: data, mountPath: /keys}]}]
