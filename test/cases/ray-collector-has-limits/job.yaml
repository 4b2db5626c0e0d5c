# KubeRay gives the collector limits, which count.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
spec:
  historyServerOptions: {collectorOptions: {image: "collector:1"}}
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: "ray:1", resources: {limits: {memory: 1Gi}}}]}}
