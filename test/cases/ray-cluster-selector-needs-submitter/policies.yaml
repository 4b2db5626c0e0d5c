apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - {targetJobs: [submitter], containers: [{env: [{name: RUN, value: "$(job.name)"}]}]}
