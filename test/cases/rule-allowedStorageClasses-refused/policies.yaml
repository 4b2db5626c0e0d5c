apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: limits}
spec:
  rules:
    allowedStorageClasses: [fast, bulk]
