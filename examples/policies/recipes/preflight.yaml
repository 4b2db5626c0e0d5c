# A health check of the very GPUs that the main container will get, before a multi-node job starts.
# Untried on such hardware.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: preflight
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - name: preflight
    when: {requests: {nvidia.com/gpu: {min: 1}}, minPods: 2}
    initContainers:
    - name: preflight
      image: vendor.example.com/dcgm:4.2
      command: [dcgmi, diag, -r, "1"]
      resources:
        limits: {nvidia.com/gpu: $(main.limits.nvidia.com/gpu), memory: 1Gi}
