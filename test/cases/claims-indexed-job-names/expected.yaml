apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"ckpt"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
  labels:
    trainhook.io/managed: "true"
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: train:1
        volumeMounts:
        - name: ckpt
          mountPath: /own
      volumes:
      - name: ckpt
        persistentVolumeClaim:
          claimName: ckpt.unresolved.trainhook.io
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: train
  podReplacementPolicy: Failed
