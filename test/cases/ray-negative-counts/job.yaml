# In KubeRay's 32 bits, these come to 1,000 Pods.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
spec:
  headGroupSpec:
    template: &pod {spec: {containers: [{name: ray, image: "ray:1"}]}}
  workerGroupSpecs:
  - {groupName: gpu, replicas: 2, numOfHosts: -2147483148, template: *pod}
