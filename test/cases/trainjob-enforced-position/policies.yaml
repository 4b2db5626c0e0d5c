apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced: [{initContainers: [{name: fetch, image: "fetch:1", position: First}]}]
