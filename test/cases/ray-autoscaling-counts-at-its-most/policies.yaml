apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  rules: {maxPods: 64, maxResources: {nvidia.com/gpu: 256}, maxTotalStorage: 1Ti}
