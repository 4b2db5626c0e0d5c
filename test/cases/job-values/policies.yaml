apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - name: queue
    job:
      labels: {kueue.x-k8s.io/queue-name: gpu, team: unknown}
      annotations: {example.com/run: $(job.name)}
      suspend: true
      ttlSecondsAfterFinished: 86400
      activeDeadlineSeconds: 3600
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: queued}
spec:
  match: {selector: {matchLabels: {kueue.x-k8s.io/queue-name: gpu}}}
  rules: {maxPods: 0}
