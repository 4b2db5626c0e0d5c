# Only Trainer 2.3 and later would keep the runtime's limit beside this request, so it is a warning.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: {name: llama}
spec:
  runtimeRef: {name: torch}
  trainer:
    resourcesPerNode: {requests: {cpu: 8}}
