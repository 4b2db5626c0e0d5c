apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]
  rules:
    allowedImages: ["registry.example.com/*"]
    requiredLabels: [cost-center]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: limits}
spec:
  rules:
    maxPods: 8
