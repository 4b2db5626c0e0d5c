# Replica scope needs an index.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: train, image: "train:1"}
