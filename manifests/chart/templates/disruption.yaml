apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: trainhook
  {{ include "trainhook.namespaced" . }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{ include "trainhook.labels" . }}
{{- if not .Values.priorityClassName }}
---
# A training job that preempted trainhook would stop its own Pods from being admitted.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: trainhook
  labels: {{ include "trainhook.labels" . }}
value: 1000000000
description: For trainhook's own Pods, without which no training job starts.
{{- end }}
