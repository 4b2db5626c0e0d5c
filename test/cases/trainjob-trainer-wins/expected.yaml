apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - image: loses:1
          env: [{name: A, value: override}, {name: B, value: override}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"containers":[{"env":[{"name":"B","value":"override"}],"name":"node"}],"metadata":{"labels":{"trainhook.io/managed":"true"}}}}}'
spec:
  runtimeRef:
    name: torch
  trainer:
    image: own:1
    env:
    - name: A
      value: trainer
