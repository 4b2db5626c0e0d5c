# The runtime's init container must stay first, so the job's goes behind it.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: '- initContainers: [{name: mine, image: "mine:1", position: First}]'
spec:
  runtimeRef: {name: torch}
