# A sidecar is listed first, so the container with the device is the main one.
apiVersion: batch/v1
kind: Job
metadata:
  name: demo
spec:
  completionMode: Indexed
  completions: 1
  template:
    spec:
      restartPolicy: Never
      initContainers: [{name: fetch, image: "fetch:1"}]
      containers:
      - {name: fuse, image: "fuse:1", resources: {limits: {nvidia.com/gpu: 0, hugepages-2Mi: 2Mi, memory: 1Gi}}}
      - name: trainer
        image: train:1
        env: [{name: MASTER_ADDR, value: demo-0.demo}]
        resources: {limits: {nvidia.com/gpu: 8}}
