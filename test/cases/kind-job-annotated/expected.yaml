apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
  labels:
    trainhook.io/managed: "true"
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: train:1
      initContainers:
      - name: fetch
        image: fetch:1
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: train
