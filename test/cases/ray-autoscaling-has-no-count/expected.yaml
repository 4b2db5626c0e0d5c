apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template:
      spec:
        containers:
        - name: ray
          image: ray:1
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: ray
  workerGroupSpecs:
  - groupName: free
    replicas: 1
    maxReplicas: 3
    template:
      spec:
        initContainers:
        - name: fetch
          image: fetch:1
        containers:
        - name: ray
          image: ray:1
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: ray
  - groupName: fixed
    minReplicas: 2
    maxReplicas: 2
    template:
      spec:
        initContainers:
        - name: fetch
          image: fetch:1
        containers:
        - name: ray
          image: ray:1
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: ray
