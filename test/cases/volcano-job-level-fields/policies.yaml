apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - schedulerName: default-scheduler
    priorityClassName: low
    volumes: [{name: scratch, emptyDir: {}}]
    containers: [{volumeMounts: [{name: scratch, mountPath: /data}, {name: scratch, mountPath: /scratch}]}]
    initContainers: [{name: "*", volumeMounts: [{name: scratch, mountPath: /etc/volcano}]}]
