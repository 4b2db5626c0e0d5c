# One claim for the whole job: the dataset initializer writes it, and the trainers only read it.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: alpaca
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: dataset}
        scope: Job
        spec:
          accessModes: [ReadWriteMany]
          resources: {requests: {storage: 200Gi}}
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [dataset-initializer]
        containers:
        - volumeMounts: [{name: dataset, mountPath: /workspace/dataset}]
      - targetJobs: [node]
        containers:
        - volumeMounts: [{name: dataset, mountPath: /workspace/dataset, readOnly: true}]
spec:
  runtimeRef: {name: torch-with-dataset}
  initializer:
    dataset: {storageUri: "s3://datasets/alpaca"}
  trainer:
    numNodes: 2
