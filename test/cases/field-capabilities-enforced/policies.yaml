apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced: [{containers: [{securityContext: {capabilities: {add: [IPC_LOCK, NET_RAW]}}}]}]
