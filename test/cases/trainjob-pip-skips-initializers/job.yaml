# The initializer's image need not have pip, and does not train.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: llama
  annotations:
    trainhook.io/pip-packages: peft
spec:
  runtimeRef: {name: torch-with-dataset}
