apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - terminationGracePeriodSeconds: 120
    containers: [{imagePullPolicy: Always}]
  enforced:
  - schedulerName: volcano
