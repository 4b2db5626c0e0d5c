# An annotation makes a plain Job a training job, with a role and no rank.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: train, image: "train:1"}
