# An added init container may ask for cpu, but not for a GPU.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - {name: fetch, image: "fetch:1", resources: {limits: {cpu: 1, nvidia.com/gpu: 1}}}
spec:
  runtimeRef: {name: torch}
