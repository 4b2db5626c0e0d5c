apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: ray
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"disk"},"mountPath":"/disk","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  headGroupSpec:
    template:
      spec:
        containers:
        - name: ray
          image: ray:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        volumes:
        - name: disk
          persistentVolumeClaim:
            claimName: disk.unresolved.trainhook.io
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: ray
  workerGroupSpecs:
  - groupName: slice-1
    replicas: 9
    maxReplicas: 2
    numOfHosts: 2
    template:
      spec:
        initContainers:
        - name: fetch
          image: fetch:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        containers:
        - name: ray
          image: ray:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        volumes:
        - name: disk
          persistentVolumeClaim:
            claimName: disk.unresolved.trainhook.io
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: ray
  - groupName: cpu
    minReplicas: 1
    template:
      spec:
        initContainers:
        - name: fetch
          image: fetch:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        containers:
        - name: ray
          image: ray:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        volumes:
        - name: disk
          persistentVolumeClaim:
            claimName: disk.unresolved.trainhook.io
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: ray
