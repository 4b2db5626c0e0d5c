# The claims are named by both indexes, and belong to the TrainJob.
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
spec:
  runtimeRef: {name: torch}
  trainer: {numNodes: 2}
