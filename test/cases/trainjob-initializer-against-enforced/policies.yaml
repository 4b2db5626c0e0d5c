apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - targetJobs: [dataset-initializer]
    containers: [{env: [{name: STORAGE_URI, value: "s3://approved"}]}]
