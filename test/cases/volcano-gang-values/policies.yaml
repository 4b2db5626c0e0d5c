apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - {priorityClassName: low, metadata: {annotations: {volcano.sh/preemptable: "true"}}}
  rules:
    constraints: [{name: classes, path: priorityClassName, in: [low]}]
