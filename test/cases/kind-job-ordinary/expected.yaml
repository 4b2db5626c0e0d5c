apiVersion: batch/v1
kind: Job
metadata:
  name: bert
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: train:1
