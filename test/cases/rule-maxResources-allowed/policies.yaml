apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: limits}
spec:
  rules:
    maxResources: {cpu: 2, memory: 6Gi, nvidia.com/gpu: 32}
