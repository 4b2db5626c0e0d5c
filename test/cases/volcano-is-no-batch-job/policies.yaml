apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  match: {kinds: [Job]}
  rules: {maxPods: 1}
