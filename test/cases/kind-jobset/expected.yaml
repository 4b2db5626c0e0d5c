apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  replicatedJobs:
  - name: driver
    template:
      spec:
        template:
          spec:
            containers:
            - name: train
              image: train:1
            initContainers:
            - name: fetch
              image: fetch:1
          metadata:
            labels:
              trainhook.io/managed: "true"
            annotations:
              trainhook.io/main-container: train
  - name: workers
    replicas: 2
    template:
      spec:
        completions: 2
        parallelism: 2
        template:
          spec:
            containers:
            - name: train
              image: train:1
            initContainers:
            - name: fetch
              image: fetch:1
          metadata:
            labels:
              trainhook.io/managed: "true"
            annotations:
              trainhook.io/main-container: train
