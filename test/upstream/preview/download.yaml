apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: download}
spec:
  defaults:
  - initContainers: [{name: download, image: "download:1"}]
