# The check gets four GPUs, as the trainer does.
apiVersion: batch/v1
kind: Job
metadata:
  name: preflight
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
        resources:
          limits: {nvidia.com/gpu: 4, memory: 256Gi}
