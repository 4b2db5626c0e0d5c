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
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"disk"},"mountPath":"/disk","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}},{"metadata":{"name":"logs"},"mountPath":"/logs","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"targetJobs":["submitter"]}]}'
spec:
  rayClusterSpec:
    headGroupSpec:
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
            image: ray:2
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
    - groupName: GPU
      replicas: 2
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
  submitterPodTemplate:
    spec:
      containers:
      - name: ray-job-submitter
        image: ray:2
        resources:
          limits:
            cpu: "1"
            memory: 1Gi
          requests:
            cpu: 500m
            memory: 200Mi
        volumeMounts:
        - name: logs
          mountPath: /logs
      restartPolicy: Never
      volumes:
      - name: logs
        persistentVolumeClaim:
          claimName: logs.unresolved.trainhook.io
    metadata:
      labels:
        trainhook.io/managed: "true"
      annotations:
        trainhook.io/main-container: ray-job-submitter
