apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  rules: {constraints: [{when: {minPods: 2}, path: priorityClassName, in: [$(job.labels.team)-*]}]}
