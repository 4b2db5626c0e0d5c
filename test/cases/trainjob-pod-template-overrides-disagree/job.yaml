# Two entries differ on A and agree on B. Trainer would let the later one win.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    spec:
      initContainers:
      - name: fetch
        env: [{name: A, value: one}, {name: B, value: same}]
  - targetJobs: [{name: node}]
    spec:
      initContainers:
      - name: fetch
        env: [{name: A, value: two}, {name: B, value: same}]
