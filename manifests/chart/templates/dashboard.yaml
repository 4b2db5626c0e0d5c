{{- if .Values.dashboard.enabled -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: trainhook-dashboard
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "trainhook.labelsWith" .Values.dashboard.labels | nindent 4 }}
data:
  trainhook.json: {{ .Files.Get "dashboard.json" | toJson }}
{{- end }}
