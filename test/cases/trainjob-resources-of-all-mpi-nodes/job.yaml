# The launcher is a node, so one field serves both roles.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
spec:
  runtimeRef: {name: runtime}
