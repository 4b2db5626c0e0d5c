apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - initContainers: [{name: fetch, image: example.com/fetch:1}]
