apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team, namespace: default}
spec:
  priority: 99
  enforced:
  - nodeSelector: {a: loses, c: wins}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: high}
spec:
  priority: 1
  enforced:
  - nodeSelector: {b: wins}
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: low}
spec:
  enforced:
  - nodeSelector: {a: wins, b: loses}
