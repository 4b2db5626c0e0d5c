# Two Pods run at once, but those that have finished keep their claims.
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: disk}
        scope: Pod
        mountPath: /disk
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  completionMode: Indexed
  completions: 10
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers: [{name: train, image: example.com/train:1}]
