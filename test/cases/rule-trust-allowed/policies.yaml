apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: fabric}
spec:
  enforced:
  - volumes: [{name: drivers, hostPath: {path: /opt/nvidia}}]
    initContainers: [{name: daemon, image: "vendor.example.com/daemon:1", restartPolicy: Always}]
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: guardrails}
spec:
  rules:
    trustClusterPolicies: true
    allowedImages: ["registry.example.com/*"]
    forbiddenVolumeTypes: [hostPath]
