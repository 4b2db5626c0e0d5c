# Trainer 2.3 passes over resourcesPerNode in such a runtime.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
spec:
  runtimeRef: {name: runtime}
