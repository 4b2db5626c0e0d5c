apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"limits":{"cpu":32}}}]}],"enforced":[{"containers":[{"resources":{"limits":{"memory":"8Gi"}}}]},{"containers":[{"image":"slim:1"}],"targetJobs":["submitter"]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  rayClusterSpec:
    headGroupSpec:
      template:
        spec:
          containers:
          - name: ray
            image: ray:1
            resources:
              limits:
                cpu: 32
                memory: 8Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: ray
  submitterPodTemplate:
    spec:
      containers:
      - name: ray-job-submitter
        image: slim:1
        resources:
          limits:
            cpu: "1"
            memory: 8Gi
          requests:
            cpu: 500m
            memory: 200Mi
      restartPolicy: Never
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: ray-job-submitter
