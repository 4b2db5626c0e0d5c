# A Job that is not Indexed and has no annotation is left alone, whatever the policy.
apiVersion: batch/v1
kind: Job
metadata:
  name: bert
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: train, image: "train:1"}
