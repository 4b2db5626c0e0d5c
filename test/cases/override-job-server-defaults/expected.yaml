apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"imagePullPolicy":"Always"}],"terminationGracePeriodSeconds":120}],"enforced":[{"schedulerName":"volcano"}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
  labels:
    trainhook.io/managed: "true"
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      schedulerName: volcano
      terminationGracePeriodSeconds: 120
      containers:
      - name: train
        image: train:1
        imagePullPolicy: Always
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: train
