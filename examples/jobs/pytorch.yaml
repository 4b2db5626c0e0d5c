# Overrides for one role: the Workers move to a node pool and each fetches its own shard.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: resnet
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [Worker]
        nodeSelector: {pool: a100}
        containers:
        - env: [{name: NCCL_DEBUG, value: INFO}]
        initContainers:
        - name: fetch
          image: registry.example.com/fetch:1.1
          env: [{name: SHARD, value: "part-$(RANK)"}]
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/resnet:1.0
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/resnet:1.0
