apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {nodeSelector: {pool: cpu}}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  clusterSelector:
    ray.io/cluster: shared
  rayClusterSpec:
    headGroupSpec:
      template:
        spec:
          containers:
          - name: ray
            image: ray:1
  submitterPodTemplate:
    spec:
      restartPolicy: Never
      containers:
      - name: submit
        image: ray:1
      nodeSelector:
        pool: cpu
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: submit
