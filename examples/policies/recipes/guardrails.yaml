# The images, host paths and priority classes that a job may use. What the other cluster policies add
# is trusted.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: guardrails
spec:
  match:
    namespaces: ["research-*"]
  help: Ask in the gpu-platform channel
  rules:
    trustClusterPolicies: true
    allowedImages: ["registry.example.com/*"]
    constraints:
    - name: host-paths
      path: volumes[*].hostPath.path
      in: ["/mnt/nvme/*"]
    - name: priority-classes
      path: priorityClassName
      in: [low, normal]
      message: higher classes are for inference
    - {name: host-network, path: hostNetwork, forbidden: true}
