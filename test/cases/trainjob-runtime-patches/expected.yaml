apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"nodeSelector":{"pool":"policy","zone":"policy"},"tolerations":[{"key":"policy","operator":"Exists"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}},"nodeSelector":{"zone":"policy"},"tolerations":[{"key":"policy","operator":"Exists"},{"key":"runtime","operator":"Exists"}]}}}'
spec:
  runtimeRef:
    name: torch
  runtimePatches:
  - manager: example.com/entry-0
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
                      pool: native
                    tolerations:
                    - key: native
                      operator: Exists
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
                      zone: policy
                    tolerations:
                    - key: runtime
                      operator: Exists
                    - key: policy
                      operator: Exists
                    - key: native
                      operator: Exists
