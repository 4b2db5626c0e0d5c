# The template has an earlier choice, which the job's annotation does not change.
apiVersion: batch/v1
kind: Job
metadata:
  name: demo
  annotations: {trainhook.io/main-container: shell}
spec:
  completionMode: Indexed
  completions: 1
  template:
    metadata:
      annotations: {trainhook.io/main-container: trainer}
    spec:
      restartPolicy: Never
      containers:
      - {name: fuse, image: "fuse:1"}
      - {name: trainer, image: "train:1", resources: {limits: {nvidia.com/gpu: 8}}}
      - {name: shell, image: "shell:1"}
