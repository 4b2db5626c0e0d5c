# A cluster that grows to four slices of two hosts, all with one shared disk.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: lab
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: shared}
        scope: Job
        mountPath: /shared
        spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Ti}}}
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    rayStartParams: {}
    template:
      spec:
        containers:
        - {name: ray, image: registry.example.com/ray:2.49}
  workerGroupSpecs:
  - groupName: slice
    replicas: 1
    maxReplicas: 4
    numOfHosts: 2
    rayStartParams: {}
    template:
      spec:
        containers:
        - name: ray
          image: registry.example.com/ray:2.49
          resources: {limits: {nvidia.com/gpu: 8}}
