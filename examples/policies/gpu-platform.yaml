# What every training job needs on this cluster's GPU nodes.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: gpu-platform
spec:
  defaults:
  - tolerations:
    - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
    volumes:
    - {name: shm, emptyDir: {medium: Memory}}
    containers:
    - env:
      - {name: NCCL_DEBUG, value: WARN}
      volumeMounts:
      - {name: shm, mountPath: /dev/shm}
  enforced:
  - containers:
    - env:
      - {name: NCCL_SOCKET_IFNAME, value: eth1}
