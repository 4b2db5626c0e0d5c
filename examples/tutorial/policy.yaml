apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - containers:
    - env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]
  rules: {maxPods: 8}
