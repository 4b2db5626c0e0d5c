apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  enforced: [{when: {minPods: 2}, nodeSelector: {pool: big}}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  onViolation: Warn
  rules: {constraints: [{when: {nodeSelector: {pool: [big]}}, path: priorityClassName, required: true}]}
