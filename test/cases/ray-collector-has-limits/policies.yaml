apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  rules: {requiredLimits: [memory], maxResources: {memory: 1Gi}}
