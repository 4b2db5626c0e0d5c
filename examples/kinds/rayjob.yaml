# Each worker keeps a disk for Ray's spilled objects, and fetches its own shard.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: tune
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: spill}
        targetJobs: [gpu]
        mountPath: /spill
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [gpu]
        initContainers:
        - {name: fetch, image: registry.example.com/fetch:1.1, args: ["--shard=$(RANK)", "--of=$(WORLD_SIZE)"]}
spec:
  entrypoint: python tune.py
  shutdownAfterJobFinishes: true
  rayClusterSpec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
          - {name: ray, image: registry.example.com/ray:2.49}
    workerGroupSpecs:
    - groupName: gpu
      replicas: 2
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray
            image: registry.example.com/ray:2.49
            resources: {limits: {nvidia.com/gpu: 1}}
