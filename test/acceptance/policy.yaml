apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: acceptance}
spec:
  enforced:
  - securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 2000, seccompProfile: {type: RuntimeDefault}}
    containers:
    - env: [{name: PLATFORM, value: policed}]
      securityContext: &restricted {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
    initContainers:
    - {name: "*", securityContext: *restricted}
  rules: {maxPods: 3}
