apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  help: Ask in the gpu-platform channel
  enforced: [{name: team, metadata: {labels: {team: $(job.labels.team)}}}]
