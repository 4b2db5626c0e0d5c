apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: high}
spec:
  priority: 2
  defaults:
  - containers:
    - env: [{name: A, value: wins}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: low}
spec:
  priority: -1
  defaults:
  - containers:
    - env: [{name: A, value: loses}, {name: B, value: loses}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: middle}
spec:
  defaults:
  - containers:
    - env: [{name: B, value: wins}]
