# Kubernetes would refuse the Job that the TrainJob's JobSet makes.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 2}
