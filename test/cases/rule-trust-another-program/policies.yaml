apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - initContainers:
    - {name: daemon, image: "vendor.example.com/daemon:1", restartPolicy: Always, securityContext: {privileged: true}}
  rules:
    trustClusterPolicies: true
    constraints: [{path: "containers[*].securityContext.privileged", forbidden: true}]
