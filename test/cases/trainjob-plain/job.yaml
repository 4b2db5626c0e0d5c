# With nothing to merge, a TrainJob gains only its plan.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 2}
