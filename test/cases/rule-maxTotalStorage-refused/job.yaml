# A third replica adds 15Gi.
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
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template:
        spec:
          volumes:
          - name: own
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: 4Gi}}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
