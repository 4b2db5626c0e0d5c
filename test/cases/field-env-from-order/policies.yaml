apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  priority: 1
  defaults:
  - containers: [{envFrom: [{secretRef: {name: higher-default}}]}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  defaults:
  - containers: [{envFrom: [{secretRef: {name: lower-default}}]}]
  enforced:
  - containers: [{envFrom: [{secretRef: {name: enforced}}]}]
