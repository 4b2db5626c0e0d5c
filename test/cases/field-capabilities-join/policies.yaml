apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults: [{containers: [{securityContext: {capabilities: {add: [IPC_LOCK]}}}]}]
