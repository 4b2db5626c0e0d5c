apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: disk}
        mountPath: /disk
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"disk"},"mountPath":"/disk","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          securityContext:
            runAsUser: 1000
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: disk
              mountPath: /disk
          volumes:
          - name: disk
            persistentVolumeClaim:
              claimName: disk.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
