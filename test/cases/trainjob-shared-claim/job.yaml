# One Job claim is writable in the initializer and read-only in the trainers.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [dataset-initializer]
        containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
      - targetJobs: [node]
        containers: [{volumeMounts: [{name: data, mountPath: /data, readOnly: true}]}]
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        scope: Job
        spec:
          accessModes: [ReadWriteMany]
          resources: {requests: {storage: 1Gi}}
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 2}
  initializer: {dataset: {storageUri: "s3://corpus"}}
