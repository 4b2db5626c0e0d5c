apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced: [{initContainers: [{name: check, image: "registry.example.com/check:1.0", position: First}]}]
