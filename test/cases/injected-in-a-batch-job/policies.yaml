apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  injectedVolumes: [aws-iam-token, certs]
  defaults:
  - containers: [{volumeMounts: [{name: aws-iam-token, mountPath: /token}]}]
