# It uses a host path and a priority class that are allowed.
apiVersion: batch/v1
kind: Job
metadata:
  name: guardrails
  namespace: research-vision
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      priorityClassName: low
      volumes:
      - {name: cache, hostPath: {path: /mnt/nvme/cache}}
      containers:
      - name: train
        image: registry.example.com/train:1.0
        volumeMounts:
        - {name: cache, mountPath: /cache}
