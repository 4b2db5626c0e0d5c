apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers: [{resources: {requests: {memory: 4Gi}}}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: small}
spec:
  priority: 1
  defaults:
  - containers: [{resources: {limits: {memory: 1Gi}}}]
