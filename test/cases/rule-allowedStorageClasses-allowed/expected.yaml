apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        spec:
          storageClassName: fast
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"limits","rules":{"allowedStorageClasses":["fast","bulk"]}}],"claims":[{"metadata":{"name":"data"},"mountPath":"/data","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}}]}'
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
