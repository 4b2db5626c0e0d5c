apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  defaults:
  - {targetJobs: [Worker], nodeSelector: {pool: a100}}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  defaults:
  - nodeSelector: {pool: t4}
