# Native entries and the annotation are one level.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [node], nodeSelector: {pool: t4}}
spec:
  runtimeRef: {name: torch}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    spec:
      nodeSelector: {pool: a100}
