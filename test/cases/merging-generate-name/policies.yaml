apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team, namespace: default}
spec:
  defaults:
  - nodeSelector: {pool: a100}
