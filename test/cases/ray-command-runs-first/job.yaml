# SidecarMode has no submitter of its own. A command for a Ray container draws a warning.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {containers: [{command: [python, train.py]}]}
spec:
  submissionMode: SidecarMode
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
