# Trainer hands these annotations to the JobSet and its Jobs, where nobody reads them.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
spec:
  runtimeRef: {name: torch}
  annotations: {trainhook.io/mounts: "datasets:/data"}
  runtimePatches:
  - manager: example.com/a
    trainingRuntimeSpec:
      template:
        metadata:
          annotations: {trainhook.io/pip-packages: numpy}
        spec:
          replicatedJobs:
          - name: node
            template:
              metadata:
                annotations: {trainhook.io/rank-env: node}
