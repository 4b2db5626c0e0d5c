# spec.trainer beats an override, which beats the runtime.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - image: loses:1
          env: [{name: A, value: override}, {name: B, value: override}]
spec:
  runtimeRef: {name: torch}
  trainer:
    image: own:1
    env: [{name: A, value: trainer}]
