apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: limits}
spec:
  defaults:
  - containers: [{name: "*", resources: {limits: {memory: 8Gi}}}]
  rules:
    requiredLimits: [memory]
