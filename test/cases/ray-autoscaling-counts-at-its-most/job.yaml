# The largest counts that the CRD takes do not wrap around.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  workerGroupSpecs:
  - {groupName: a, numOfHosts: 2147483647, template: &gpus {spec: {containers: [{name: ray, image: "ray:1", resources: {limits: {nvidia.com/gpu: 8}}}]}}}
  - {groupName: b, numOfHosts: 2147483647, template: *gpus}
  - {groupName: c, numOfHosts: 2147483647, template: *gpus}
