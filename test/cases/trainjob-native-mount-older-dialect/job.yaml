# An older dialect gets no entry, and its Job gets the volume when JobSet makes it.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: tmp, emptyDir: {}}]
spec:
  runtimeRef: {name: torch}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    spec:
      containers: [{name: node, volumeMounts: [{name: tmp, mountPath: /tmp}]}]
