apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - terminationGracePeriodSeconds: 60
    securityContext: {runAsNonRoot: true}
    volumes: [{name: tmp, emptyDir: {medium: Memory}}]
