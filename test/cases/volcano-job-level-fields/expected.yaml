apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/data","name":"scratch"},{"mountPath":"/scratch","name":"scratch"}]}],"initContainers":[{"name":"*","volumeMounts":[{"mountPath":"/etc/volcano","name":"scratch"}]}],"priorityClassName":"low","schedulerName":"default-scheduler","volumes":[{"emptyDir":{},"name":"scratch"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  priorityClassName: high
  plugins:
    svc: []
  volumes:
  - mountPath: /data
    volumeClaimName: datasets
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        initContainers:
        - name: fetch
          image: fetch:1
        containers:
        - name: train
          image: train:1
          volumeMounts:
          - name: scratch
            mountPath: /scratch
        volumes:
        - name: scratch
          emptyDir: {}
      metadata:
        labels:
          trainhook.io/managed: "true"
        annotations:
          trainhook.io/main-container: train
