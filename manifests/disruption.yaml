# Made from chart/templates/disruption.yaml by `make manifests`.
# A training job that preempted trainhook would stop its own Pods from being admitted.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: trainhook
  labels: {app.kubernetes.io/name: trainhook}
value: 1000000000
description: For trainhook's own Pods, without which no training job starts.
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: trainhook
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: trainhook}
