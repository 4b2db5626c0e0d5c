# resourcesPerNode meets the enforced value.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  trainer: {resourcesPerNode: {limits: {memory: 8192Mi}}}
