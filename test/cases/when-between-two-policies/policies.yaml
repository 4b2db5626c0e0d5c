apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  defaults: [{when: {minPods: 2}, nodeSelector: {pool: big}, priorityClassName: high}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  defaults: [{when: {nodeSelector: {pool: [big]}}, schedulerName: gang}]
