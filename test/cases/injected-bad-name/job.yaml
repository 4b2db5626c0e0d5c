# Each must be the name of a volume.
apiVersion: batch/v1
kind: Job
metadata:
  name: demo
  annotations: {trainhook.io/injected-volumes: "token, AWS_TOKEN"}
spec:
  completionMode: Indexed
  completions: 1
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: fuse, image: "fuse:1"}
      - {name: trainer, image: "train:1", resources: {limits: {nvidia.com/gpu: 8}}}
      - {name: shell, image: "shell:1"}
