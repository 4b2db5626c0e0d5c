# Trainer mounts the keys and the hostfile at these paths, so the policy's are left out.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: mpi}
  trainer: {numNodes: 2}
