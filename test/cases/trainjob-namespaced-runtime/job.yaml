# A TrainingRuntime is looked up in the job's namespace.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  namespace: team-a
spec:
  runtimeRef: {name: torch, kind: TrainingRuntime}
