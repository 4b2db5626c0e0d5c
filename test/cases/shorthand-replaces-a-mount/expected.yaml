apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: other:/data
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
          volumes:
          - name: mine
            emptyDir: {}
          - name: pvc-other
            persistentVolumeClaim:
              claimName: other
          - name: disk
            persistentVolumeClaim:
              claimName: disk.unresolved.trainhook.io
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: pvc-other
              mountPath: /data
            - name: disk
              mountPath: /disk
        metadata:
          labels:
            trainhook.io/managed: "true"
