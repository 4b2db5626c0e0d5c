apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: gpu-platform}
spec:
  enforced:
  - containers:
    - env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]
  - nodeSelector: {pool: a100}
