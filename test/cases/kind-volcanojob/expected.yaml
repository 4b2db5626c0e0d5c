apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk,
         spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"disk"},"mountPath":"/disk","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  plugins:
    pytorch:
    - -master
    - lead
    - --worker=default1
  tasks:
  - name: lead
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        containers:
        - name: train
          image: train:1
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
          trainhook.io/main-container: train
  - replicas: 2
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        containers:
        - name: train
          image: train:1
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
          trainhook.io/main-container: train
  - name: watcher
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        containers:
        - name: train
          image: train:1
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
          trainhook.io/main-container: train
  - name: idle
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
          volumeMounts:
          - name: disk
            mountPath: /disk
        containers:
        - name: train
          image: train:1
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
          trainhook.io/main-container: train
