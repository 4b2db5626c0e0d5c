apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: git-keys, secret: {secretName: git-keys}}]
    containers: [{volumeMounts: [{name: git-keys, mountPath: /root/.ssh}]}]
  volumeClaimTemplates:
  - metadata: {name: config}
    mountPath: /etc/mpi
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
