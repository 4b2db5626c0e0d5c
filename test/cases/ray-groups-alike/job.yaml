# Claims and targets could not tell these groups apart.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  workerGroupSpecs:
  - {groupName: gpu, template: {spec: {containers: [{name: ray, image: "ray:1"}]}}}
  - {groupName: GPU, template: {spec: {containers: [{name: ray, image: "ray:1"}]}}}
  - {groupName: head, template: {spec: {containers: [{name: ray, image: "ray:1"}]}}}
