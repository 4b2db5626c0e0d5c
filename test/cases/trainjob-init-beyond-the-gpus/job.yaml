# One asks for more than the trainer, and the other runs beside it.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - {name: check, image: "check:1", resources: {limits: {nvidia.com/gpu: 5}}}
        - {name: watch, image: "watch:1", restartPolicy: Always, resources: {limits: {nvidia.com/gpu: 1}}}
spec:
  runtimeRef: {name: runtime}
