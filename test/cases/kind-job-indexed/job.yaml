# An Indexed Job needs no annotation, and gets the managed label itself.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      initContainers: [{name: fetch, image: "fetch:1"}]
      containers:
      - {name: train, image: "train:1"}
