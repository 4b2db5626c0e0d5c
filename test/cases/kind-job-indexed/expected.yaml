apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
  labels:
    trainhook.io/managed: "true"
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - name: fetch
        image: fetch:1
      containers:
      - name: train
        image: train:1
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: train
