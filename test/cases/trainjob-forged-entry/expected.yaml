apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"pool":"a100"}}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}},"nodeSelector":{"pool":"a100"}}}}'
spec:
  runtimeRef:
    name: torch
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
                    nodeSelector:
                      pool: a100
