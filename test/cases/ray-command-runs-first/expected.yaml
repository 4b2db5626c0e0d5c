apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {containers: [{command: [python, train.py]}]}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  submissionMode: SidecarMode
  rayClusterSpec:
    headGroupSpec:
      template:
        spec:
          containers:
          - name: ray
            image: ray:1
            command:
            - python
            - train.py
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: ray
