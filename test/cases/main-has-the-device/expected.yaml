apiVersion: batch/v1
kind: Job
metadata:
  name: demo
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"name":"MAIN","value":"yes"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
  labels:
    trainhook.io/managed: "true"
spec:
  completionMode: Indexed
  completions: 1
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - name: fetch
        image: fetch:1
      containers:
      - name: fuse
        image: fuse:1
        resources:
          limits:
            nvidia.com/gpu: 0
            hugepages-2Mi: 2Mi
            memory: 1Gi
      - name: trainer
        image: train:1
        env:
        - name: MASTER_ADDR
          value: demo-0.demo
        - name: MAIN
          value: "yes"
        resources:
          limits:
            nvidia.com/gpu: 8
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: trainer
