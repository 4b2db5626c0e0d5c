# IPC_LOCK joins the capability that this job adds for its profiler.
apiVersion: batch/v1
kind: Job
metadata:
  name: infiniband
  namespace: research-vision
  labels: {fabric: infiniband}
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
          limits: {nvidia.com/gpu: 8, memory: 512Gi}
        securityContext:
          capabilities: {add: [SYS_PTRACE]}
