apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  runLauncherAsWorker: true
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: mpi
            image: train:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          volumes:
          - name: ckpt
            persistentVolumeClaim:
              claimName: ckpt.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: mpi
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: mpi
            image: train:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          volumes:
          - name: ckpt
            persistentVolumeClaim:
              claimName: ckpt.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: mpi
