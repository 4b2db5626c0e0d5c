# opa.rego and in-process.yaml make the same changes. The managed label and the rank env need no policy.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: gpu-defaults
spec:
  match:
    kinds: [PyTorchJob]
  defaults:
  - tolerations:
    - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
    volumes:
    - {name: shm, emptyDir: {medium: Memory}}
    containers:
    - env:
      - {name: NCCL_DEBUG, value: WARN}
      - {name: NCCL_IB_HCA, value: mlx5}
      - {name: NCCL_SOCKET_IFNAME, value: eth1}
      volumeMounts:
      - {name: shm, mountPath: /dev/shm}
