apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: mirror}
spec:
  defaults:
  - containers: [{env: [{name: PIP_INDEX_URL, value: "https://mirror.example.com/simple"}]}]
  rules:
    requiredLimits: [memory]
