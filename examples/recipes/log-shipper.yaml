# It declines the sidecar. Without the annotation it would get it.
apiVersion: batch/v1
kind: Job
metadata:
  name: quiet
  namespace: research-vision
  annotations: {trainhook.io/skip-defaults: log-shipper}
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
