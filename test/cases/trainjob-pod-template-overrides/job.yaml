# A native entry beats the runtime and a default, and all three tolerations survive. An older
# dialect gets no entry.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  podTemplateOverrides:
  - targetJobs: [{name: node}]
    spec:
      nodeSelector: {pool: native}
      tolerations: [{key: native, operator: Exists}]
