# A Job's claims have no role in their names. This template is mounted by the job itself.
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
        volumeMounts: [{name: ckpt, mountPath: /own}]
