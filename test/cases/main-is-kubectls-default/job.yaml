# kubectl's default container comes before the one with the device.
apiVersion: batch/v1
kind: Job
metadata:
  name: demo
spec:
  completionMode: Indexed
  completions: 1
  template:
    metadata:
      annotations: {kubectl.kubernetes.io/default-container: shell}
    spec:
      restartPolicy: Never
      containers:
      - {name: fuse, image: "fuse:1"}
      - {name: trainer, image: "train:1", resources: {limits: {nvidia.com/gpu: 8}}}
      - {name: shell, image: "shell:1"}
