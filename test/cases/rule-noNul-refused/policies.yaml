apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  rules: {allowedImages: ["registry.example.com/train:1.0"]}
