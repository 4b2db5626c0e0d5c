# The API server would refuse the Job that KubeRay makes of this submitter.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
spec:
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  submitterPodTemplate: {spec: {containers: [{name: ray, image: "ray:1"}]}}
