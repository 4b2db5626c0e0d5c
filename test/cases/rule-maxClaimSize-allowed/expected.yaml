apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 2048Gi}}
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"limits","rules":{"maxClaimSize":"2Ti"}}],"claims":[{"metadata":{"name":"data"},"mountPath":"/data","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2048Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            volumeMounts:
            - name: data
              mountPath: /data
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: data.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
