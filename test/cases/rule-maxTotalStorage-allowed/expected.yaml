apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        scope: Job
        spec:
          accessModes: [ReadWriteMany]
          resources: {requests: {storage: 100Gi}}
      - metadata: {name: checkpoints}
        mountPath: /checkpoints
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
      - metadata: {name: scratch}
        mountPath: /scratch
        scope: Pod
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"limits","rules":{"maxTotalStorage":"130Gi"}}],"claims":[{"metadata":{"name":"data"},"mountPath":"/data","scope":"Job","spec":{"accessModes":["ReadWriteMany"],"resources":{"requests":{"storage":"100Gi"}}}},{"metadata":{"name":"checkpoints"},"mountPath":"/checkpoints","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}}}},{"metadata":{"name":"scratch"},"mountPath":"/scratch","scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: own
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 4Gi
          - name: data
            persistentVolumeClaim:
              claimName: data.unresolved.trainhook.io
          - name: checkpoints
            persistentVolumeClaim:
              claimName: checkpoints.unresolved.trainhook.io
          - name: scratch
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 1Gi
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            volumeMounts:
            - name: data
              mountPath: /data
            - name: checkpoints
              mountPath: /checkpoints
            - name: scratch
              mountPath: /scratch
        metadata:
          labels:
            trainhook.io/managed: "true"
