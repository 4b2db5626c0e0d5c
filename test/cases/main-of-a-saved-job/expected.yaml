apiVersion: batch/v1
kind: Job
metadata:
  name: demo
  annotations:
    trainhook.io/main-container: shell
    trainhook.io/plan: '{"version":4,"policies":[]}'
  labels:
    trainhook.io/managed: "true"
spec:
  completionMode: Indexed
  completions: 1
  template:
    metadata:
      annotations:
        trainhook.io/main-container: trainer
      labels:
        trainhook.io/managed: "true"
    spec:
      restartPolicy: Never
      containers:
      - name: fuse
        image: fuse:1
      - name: trainer
        image: train:1
        resources:
          limits:
            nvidia.com/gpu: 8
      - name: shell
        image: shell:1
