apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}],"pods":{"node":{"containers":[{"name":"node","volumeMounts":[{"mountPath":"/ckpt","name":"ckpt"}]}],"metadata":{"labels":{"trainhook.io/managed":"true"}},"volumes":[{"name":"ckpt","persistentVolumeClaim":{"claimName":"ckpt.unresolved.trainhook.io"}}]}}}'
spec:
  runtimeRef:
    name: torch
  trainer:
    numNodes: 2
  runtimePatches:
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    volumes:
                    - name: ckpt
                      persistentVolumeClaim:
                        claimName: ckpt.unresolved.trainhook.io
