apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - initContainers: [{name: audit, image: "audit:1"}]
    securityContext: {runAsUser: 1000}
---
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team, namespace: default}
spec:
  defaults:
  - initContainers: [{name: "*", args: [skip], workingDir: /tmp}]
    containers: [{securityContext: {runAsUser: 0, runAsGroup: 5}}]
