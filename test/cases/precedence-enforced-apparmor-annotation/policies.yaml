apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced: [{securityContext: {appArmorProfile: {type: RuntimeDefault}}}]
