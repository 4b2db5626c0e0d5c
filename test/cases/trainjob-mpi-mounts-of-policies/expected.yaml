apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/root/.ssh","name":"git-keys"}]}],"volumes":[{"name":"git-keys","secret":{"secretName":"git-keys"}}]}],"kind":"ClusterTrainingPolicy","name":"platform","volumeClaimTemplates":[{"metadata":{"name":"config"},"mountPath":"/etc/mpi","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}],"pods":{"launcher":{"metadata":{"labels":{"trainhook.io/managed":"true"}}},"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}}}},"launcherIsRanked":true}'
spec:
  runtimeRef:
    name: mpi
  trainer:
    numNodes: 2
