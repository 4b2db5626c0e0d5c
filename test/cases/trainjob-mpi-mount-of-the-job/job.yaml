# The Pod step would put this over the keys that Trainer mounts.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: secret/git-keys:/root/.ssh
spec:
  runtimeRef: {name: mpi}
  trainer: {numNodes: 2}
