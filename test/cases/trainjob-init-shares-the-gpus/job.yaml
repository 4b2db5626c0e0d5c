# It ends before the trainer starts, so the Pod asks for no more.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: check, image: "check:1", resources: {limits: {nvidia.com/gpu: 4}}}]
spec:
  runtimeRef: {name: runtime}
