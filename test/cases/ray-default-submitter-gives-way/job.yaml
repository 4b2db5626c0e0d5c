# An enforced value replaces KubeRay's default for the submitter; a policy's default does not.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
spec:
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
