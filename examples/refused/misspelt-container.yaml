# Trainer alone accepts this TrainJob, which then never gets a Pod.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: misspelt
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [node]
        containers:
        - name: nodes
          env: [{name: EPOCHS, value: "3"}]
spec:
  runtimeRef: {name: torch}
