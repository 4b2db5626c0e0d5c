# The default submitter is written out, with the head's final image. A claim reaches it only by name.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
      - {metadata: {name: logs}, mountPath: /logs, targetJobs: [submitter],
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [head], containers: [{image: "ray:2"}]}
spec:
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: ray, image: "ray:1"}]}}
    workerGroupSpecs:
    - groupName: GPU
      replicas: 2
      template: {spec: {initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: ray, image: "ray:1"}]}}
