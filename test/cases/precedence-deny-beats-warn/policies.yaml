apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: trial}
spec:
  priority: 99
  onViolation: Warn
  enforced:
  - nodeSelector: {pool: loses, zone: wins}
---
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team, namespace: default}
spec:
  enforced:
  - nodeSelector: {pool: wins}
