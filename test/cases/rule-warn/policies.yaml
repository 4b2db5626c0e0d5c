apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  onViolation: Warn
  enforced:
  - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]
  rules:
    allowedImages: ["registry.example.com/*"]
    requiredLabels: [cost-center]
