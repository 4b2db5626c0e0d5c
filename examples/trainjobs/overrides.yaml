# What no Trainer release can say by itself: a new init container, which knows its rank. This works
# unchanged on every Trainer 2 release.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: llama
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [node]
        nodeSelector: {pool: h100}
        initContainers:
        - name: fetch
          image: registry.example.com/fetch:1.1
          env: [{name: SHARD, value: "part-$(RANK)"}]
spec:
  runtimeRef: {name: torch}
  trainer:
    numNodes: 2
    resourcesPerNode:
      limits: {nvidia.com/gpu: 8}
