apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: demo
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: check, image: "check:1", resources: {limits: {nvidia.com/gpu: 4}}}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"initContainers":[{"image":"check:1","name":"check","resources":{"limits":{"nvidia.com/gpu":4}}}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: runtime
