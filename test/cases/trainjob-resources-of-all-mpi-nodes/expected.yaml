apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"requests":{"cpu":"1"}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"launcher":{"containers":[{"name":"node","resources":{"requests":{"cpu":"1"}}}],"metadata":{"labels":{"trainhook.io/managed":"true"}}},"node":{"containers":[{"name":"node","resources":{"requests":{"cpu":"1"}}}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}},"launcherIsRanked":true}'
spec:
  runtimeRef:
    name: runtime
  trainer:
    resourcesPerNode:
      requests:
        cpu: "1"
