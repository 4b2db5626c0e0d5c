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
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"data"},"scope":"Job","spec":{"accessModes":["ReadWriteMany"],"resources":{"requests":{"storage":"1Gi"}}}}],"pods":{"dataset-initializer":{"containers":[{"name":"dataset-initializer","volumeMounts":[{"mountPath":"/data","name":"data"}]}],"metadata":{"annotations":{"trainhook.io/main-container":"dataset-initializer"},"labels":{"trainhook.io/managed":"true"}},"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data.unresolved.trainhook.io"}}]},"node":{"containers":[{"name":"node","volumeMounts":[{"mountPath":"/data","name":"data","readOnly":true}]}],"metadata":{"labels":{"trainhook.io/managed":"true"}},"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data.unresolved.trainhook.io"}}]}}}'
spec:
  runtimeRef:
    name: torch
  trainer:
    numNodes: 2
  initializer:
    dataset:
      storageUri: s3://corpus
  runtimePatches:
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: dataset-initializer
            template:
              spec:
                template:
                  spec:
                    volumes:
                    - name: data
                      persistentVolumeClaim:
                        claimName: data.unresolved.trainhook.io
          - name: node
            template:
              spec:
                template:
                  spec:
                    volumes:
                    - name: data
                      persistentVolumeClaim:
                        claimName: data.unresolved.trainhook.io
