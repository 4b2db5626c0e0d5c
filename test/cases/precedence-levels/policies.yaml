apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  priority: 9
  defaults:
  - nodeSelector: {cluster: wins, team: loses, template: loses, override: loses}
  enforced:
  - nodeSelector: {enforced: wins}
---
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team, namespace: default}
spec:
  defaults:
  - nodeSelector: {team: wins, template: loses}
