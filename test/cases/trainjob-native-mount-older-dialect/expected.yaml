apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: tmp, emptyDir: {}}]
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"node":{"metadata":{"labels":{"trainhook.io/managed":"true"}},"volumes":[{"emptyDir":{},"name":"tmp"}]}}}'
spec:
  runtimeRef:
    name: torch
  podTemplateOverrides:
  - targetJobs:
    - name: node
    spec:
      containers:
      - name: node
        volumeMounts:
        - name: tmp
          mountPath: /tmp
