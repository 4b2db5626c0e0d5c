# Each of the policy's templates is left out: no index, a name taken, a path taken, no mount.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: none
spec:
  template:
    spec:
      restartPolicy: Never
      volumes: [{name: own, emptyDir: {}}]
      containers:
      - name: train
        image: train:1
        volumeMounts: [{name: own, mountPath: /own}]
