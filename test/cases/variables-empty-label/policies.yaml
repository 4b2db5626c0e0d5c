apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: data, hostPath: {path: /data/$(job.labels.project)}}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: project, operator: In, values: [$(job.labels.project)]}]}]
    priorityClassName: low
  rules:
    constraints: [{path: priorityClassName, in: [low], message: ask $(job.labels.project)}]
