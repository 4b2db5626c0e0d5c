apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: c}
spec:
  priority: 0
  defaults:
  - initContainers: [{name: from-c, image: "a:1"}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: a}
spec:
  priority: 5
  defaults:
  - initContainers: [{name: from-a, image: "a:1"}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: b}
spec:
  priority: 0
  defaults:
  - initContainers: [{name: from-b, image: "a:1"}]
