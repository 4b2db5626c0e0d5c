apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"NCCL_DEBUG","value":"WARN"}]}]},{"initContainers":[{"env":[{"name":"SHARD","value":"part-$(RANK)"}],"image":"fetch:1","name":"fetch"}]},{"containers":[{"volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"volumes":[{"emptyDir":{"medium":"Memory"},"name":"shm"}]}],"enforced":[{"nodeSelector":{"pool":"a100"},"priorityClassName":"batch","serviceAccountName":"trainer"}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"containers":[{"env":[{"name":"NCCL_DEBUG","value":"WARN"}],"name":"node","volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"initContainers":[{"env":[{"name":"SHARD","value":"part-$(RANK)"}],"image":"fetch:1","name":"fetch"}],"metadata":{"labels":{"trainhook.io/managed":"true"}},"nodeSelector":{"pool":"a100"},"priorityClassName":"batch","serviceAccountName":"trainer","volumes":[{"emptyDir":{"medium":"Memory"},"name":"shm"}]}}}'
spec:
  runtimeRef:
    name: torch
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
                    serviceAccountName: trainer
                    nodeSelector:
                      pool: a100
                    volumes:
                    - name: shm
                      emptyDir:
                        medium: Memory
