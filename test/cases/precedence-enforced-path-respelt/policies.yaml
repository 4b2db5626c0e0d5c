apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - volumes: [{name: certs, configMap: {name: certs}}]
    containers: [{volumeMounts: [{name: certs, mountPath: /etc/certs}]}]
