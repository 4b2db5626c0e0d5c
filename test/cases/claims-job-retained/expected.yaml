apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        scope: Job
        whenDeleted: Retain
        spec:
          accessModes: [ReadWriteMany]
          resources: {requests: {storage: 1Gi}}
          storageClassName: bulk
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"data"},"mountPath":"/data","scope":"Job","spec":{"accessModes":["ReadWriteMany"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"bulk"},"whenDeleted":"Retain"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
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
