apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - nodeSelector: {pool: policy, zone: policy}
    tolerations: [{key: policy, operator: Exists}]
