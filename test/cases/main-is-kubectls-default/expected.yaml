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
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: shell
        trainhook.io/main-container: shell
      labels:
        trainhook.io/managed: "true"
    spec:
      restartPolicy: Never
      containers:
      - name: fuse
        image: fuse:1
      - name: trainer
        image: train:1
        resources:
          limits:
            nvidia.com/gpu: 8
      - name: shell
        image: shell:1
        env:
        - name: MAIN
          value: "yes"
