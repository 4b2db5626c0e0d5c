# Names that KubeRay would store, and then fail on or confuse.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: 1-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
spec:
  submissionMode: HTTPMode
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
    workerGroupSpecs:
    - {groupName: HeadGroup, template: {spec: {containers: [{name: ray, image: "ray:1"}]}}}
    - {groupName: submitter, template: {spec: {containers: [{name: ray, image: "ray:1"}]}}}
