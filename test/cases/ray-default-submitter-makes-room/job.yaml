# The default's request and limit follow an amount that crosses them. It keeps KubeRay's command.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {containers: [{command: [pip, install, x], resources: {requests: {memory: 8Gi}}}]}
spec:
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
