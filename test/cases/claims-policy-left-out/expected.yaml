apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: none
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"platform","volumeClaimTemplates":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}},{"metadata":{"name":"own"},"mountPath":"/a","scope":"Job","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}},{"metadata":{"name":"path"},"mountPath":"/own","scope":"Job","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}},{"metadata":{"name":"idle"},"scope":"Job","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}]}'
  labels:
    trainhook.io/managed: "true"
spec:
  template:
    spec:
      restartPolicy: Never
      volumes:
      - name: own
        emptyDir: {}
      containers:
      - name: train
        image: train:1
        volumeMounts:
        - name: own
          mountPath: /own
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: train
        trainhook.io/rank-env: none
