# It names no queue.
apiVersion: batch/v1
kind: Job
metadata:
  name: queue
  namespace: research-vision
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
