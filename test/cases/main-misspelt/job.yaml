# Neither annotation names a container.
apiVersion: batch/v1
kind: Job
metadata:
  name: demo
  annotations: {trainhook.io/main-container: traner}
spec:
  completionMode: Indexed
  completions: 1
  template:
    metadata:
      annotations: {trainhook.io/main-container: other}
    spec:
      restartPolicy: Never
      containers:
      - {name: fuse, image: "fuse:1"}
      - {name: trainer, image: "train:1", resources: {limits: {nvidia.com/gpu: 8}}}
      - {name: shell, image: "shell:1"}
