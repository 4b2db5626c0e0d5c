apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {containers: [{command: [pip, install, x], resources: {requests: {memory: 8Gi}}}]}
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"resources":{"limits":{"cpu":"250m"}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  rayClusterSpec:
    headGroupSpec:
      template:
        spec:
          containers:
          - name: ray
            image: ray:1
            command:
            - pip
            - install
            - x
            resources:
              requests:
                memory: 8Gi
              limits:
                cpu: 250m
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: ray
  submitterPodTemplate:
    spec:
      containers:
      - name: ray-job-submitter
        image: ray:1
        resources:
          limits:
            cpu: 250m
            memory: 8Gi
          requests:
            cpu: 250m
            memory: 8Gi
      restartPolicy: Never
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: ray-job-submitter
