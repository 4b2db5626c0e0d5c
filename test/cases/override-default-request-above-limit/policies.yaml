apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers: [{resources: {requests: {memory: 4Gi, cpu: 1}}}]
