apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - containers: [{name: "*", env: [{name: A, value: fixed}]}]
