apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - securityContext: {runAsUser: 1000}
    containers: [{name: "*", securityContext: {allowPrivilegeEscalation: false}}]
