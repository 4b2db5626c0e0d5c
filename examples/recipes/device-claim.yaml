# Each Pod gets a claim from the template eight-gpus.
apiVersion: batch/v1
kind: Job
metadata:
  name: device-claim
  namespace: research-vision
  labels: {devices: eight-gpus}
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: registry.example.com/train:1.0
