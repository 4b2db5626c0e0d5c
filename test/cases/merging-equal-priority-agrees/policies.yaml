apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  defaults:
  - containers:
    - env: [{name: NCCL_DEBUG, value: WARN}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  defaults:
  - containers:
    - env: [{name: NCCL_DEBUG, value: WARN}]
