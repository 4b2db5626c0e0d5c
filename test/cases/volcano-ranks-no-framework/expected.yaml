apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  plugins:
    env: []
  tasks:
  - name: worker
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
        containers:
        - name: train
          image: train:1
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: train
  - name: chief
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
        containers:
        - name: train
          image: train:1
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: train
  - name: master
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
        containers:
        - name: train
          image: train:1
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: train
