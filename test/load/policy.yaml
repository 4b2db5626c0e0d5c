apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers: [{env: [{name: GENERATION, value: first}]}]
    tolerations: [{key: nvidia.com/gpu, operator: Exists}]
  enforced:
  - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: enforced-interface}]}]
