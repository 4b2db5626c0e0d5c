# Replicas are held between their bounds. Hosts are ranked within their group, and a claim has both indexes.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  workerGroupSpecs:
  - groupName: slice-1
    replicas: 9
    maxReplicas: 2
    numOfHosts: 2
    template: {spec: {initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: ray, image: "ray:1"}]}}
  - groupName: cpu
    minReplicas: 1
    template: {spec: {initContainers: [{name: fetch, image: "fetch:1"}], containers: [{name: ray, image: "ray:1"}]}}
