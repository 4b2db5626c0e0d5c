# A batch Job arrives with these three filled in, so they count as unset.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
      containers:
      - name: train
        image: train:1
        imagePullPolicy: IfNotPresent
