# The platform's hosts are added to the job's own.
apiVersion: batch/v1
kind: Job
metadata:
  name: proxy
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
        env:
        - {name: NO_PROXY, value: store.example.com}
