# A group that autoscales gets ordinals, and one between equal bounds its ranks.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  workerGroupSpecs:
  - groupName: free
    replicas: 1
    maxReplicas: 3
    template: {spec: {initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: ray, image: "ray:1"}]}}
  - groupName: fixed
    minReplicas: 2
    maxReplicas: 2
    template: {spec: {initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: ray, image: "ray:1"}]}}
