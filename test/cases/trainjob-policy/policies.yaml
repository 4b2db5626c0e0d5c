apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers:
    - env: [{name: NCCL_DEBUG, value: WARN}]
  - initContainers:
    - name: fetch
      image: fetch:1
      env: [{name: SHARD, value: "part-$(RANK)"}]
  - volumes: [{name: shm, emptyDir: {medium: Memory}}]
    containers: [{volumeMounts: [{name: shm, mountPath: /dev/shm}]}]
  enforced:
  - serviceAccountName: trainer
    nodeSelector: {pool: a100}
    priorityClassName: batch
