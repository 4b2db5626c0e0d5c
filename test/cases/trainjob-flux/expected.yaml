apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{volumeMounts: [{name: shared-memory, mountPath: /scratch}]}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"args":["--help"],"volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"volumes":[{"emptyDir":{"medium":"Memory"},"name":"shm"}]}],"enforced":[{"containers":[{"command":["lmp"]}],"initContainers":[{"name":"*","securityContext":{"runAsUser":1000}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}],"pods":{"node":{"containers":[{"name":"node","volumeMounts":[{"mountPath":"/scratch","name":"shared-memory"}]}],"initContainers":[{"name":"flux-installer","securityContext":{"runAsUser":1000}}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: runtime
  trainer:
    numNodes: 2
    command:
    - lmp
