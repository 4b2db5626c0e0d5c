# 128 GPUs, which are allowed if it is created before the exception expires.
apiVersion: batch/v1
kind: Job
metadata:
  name: pretrain
  namespace: research-llm
spec:
  completionMode: Indexed
  completions: 16
  parallelism: 16
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: train
        image: registry.example.com/train:1.0
        resources:
          limits: {nvidia.com/gpu: 8, memory: 512Gi}
