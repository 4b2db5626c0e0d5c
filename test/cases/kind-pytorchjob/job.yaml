# The Master is rank 0. WORLD_SIZE counts processes and TRAINHOOK_NUM_NODES counts Pods.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: fetch
          image: fetch:1
          env: [{name: SHARD, value: "part-$(RANK)"}]
spec:
  nprocPerNode: "8"
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
