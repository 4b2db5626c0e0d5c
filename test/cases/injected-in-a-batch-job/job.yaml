# A policy declares two. The Job's template gets a stand-in for one, and the job has the other itself.
apiVersion: batch/v1
kind: Job
metadata:
  name: demo
spec:
  completionMode: Indexed
  completions: 1
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: train, image: "train:1", volumeMounts: [{name: certs, mountPath: /certs}]}
      volumes: [{name: certs, emptyDir: {}}]
