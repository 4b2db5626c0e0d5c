apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  rules:
    constraints:
    - {name: host-paths, path: "volumes[*].hostPath.path", in: ["/mnt/nvme/*"]}
    - {name: queue, path: "job.labels[kueue.x-k8s.io/queue-name]", required: true, message: Pick a queue}
    - {path: "containers[*].image", notIn: ["*:latest"]}
    - {path: resourceClaims, forbidden: true}
    - {path: "containers[*].resources.limits.memory", min: 1Gi, max: 256Gi, when: {requests: {nvidia.com/gpu: {max: 0}}}}
