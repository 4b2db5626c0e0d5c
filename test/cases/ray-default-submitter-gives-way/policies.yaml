apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers: [{resources: {limits: {cpu: 32}}}]
  enforced:
  - containers: [{resources: {limits: {memory: 8Gi}}}]
  - {targetJobs: [submitter], containers: [{image: "slim:1"}]}
