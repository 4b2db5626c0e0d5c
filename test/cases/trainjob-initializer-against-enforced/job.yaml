# spec.initializer is the job's value too.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  initializer: {dataset: {storageUri: "s3://corpus"}}
