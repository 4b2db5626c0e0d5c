apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced: [{job: {labels: {kueue.x-k8s.io/queue-name: gpu}}}]
