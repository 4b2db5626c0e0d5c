apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  onViolation: Warn
  enforced: [{containers: [{env: [{name: LIST, value: theirs, join: ":"}]}]}]
