# Once the template is managed, a server default is a value.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    metadata:
      labels: {trainhook.io/managed: "true"}
    spec:
      restartPolicy: Never
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
      containers:
      - name: train
        image: train:1
        imagePullPolicy: IfNotPresent
