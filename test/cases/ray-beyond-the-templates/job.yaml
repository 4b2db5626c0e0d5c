# Rules and enforced values hold for what the cluster's options and a group's labels put into Pods.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: admin
spec:
  enableInTreeAutoscaling: true
  autoscalerOptions: {image: "other:1", securityContext: {privileged: true}}
  historyServerOptions: {collectorOptions: {image: "collector:1"}}
  gcsFaultToleranceOptions: {backend: rocksdb, storage: {size: 2Ti, storageClassName: gold}}
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  workerGroupSpecs:
  - groupName: gpu
    maxReplicas: 1
    labels: {tenant: theirs}
    template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
