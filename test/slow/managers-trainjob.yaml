# A TrainJob as release 1 stored it on a MultiKueue manager, and its runtime.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: plain
spec:
  mlPolicy:
    numNodes: 1
    torch: {}
  template:
    spec:
      replicatedJobs:
      - name: node
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              spec:
                initContainers:
                - name: download
                  image: registry.example.com/download:1.0
                  env:
                  - name: SHARD
                    value: part-$(RANK)
                containers:
                - name: node
                  image: registry.example.com/train:1.0
                  command:
                  - python
                  - train.py
                  resources:
                    limits:
                      memory: 8Gi
                      nvidia.com/gpu: 1
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: mk
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}],"tolerations":[{"key":"gpu","operator":"Exists"}]}],"kind":"ClusterTrainingPolicy","name":"manager-only"}],"pods":{"node":{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"name":"node"}],"metadata":{"labels":{"trainhook.io/managed":"true"}},"tolerations":[{"key":"gpu","operator":"Exists"}]}}}'
spec:
  runtimeRef:
    name: plain
  trainer:
    numNodes: 2
  runtimePatches:
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    tolerations:
                    - key: gpu
                      operator: Exists
