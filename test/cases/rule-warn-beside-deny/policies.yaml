apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: soon}
spec:
  onViolation: Warn
  priority: 10
  rules:
    maxPods: 4
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: limits}
spec:
  rules:
    maxPods: 8
