{{- if .Values.serviceMonitor.enabled -}}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: trainhook
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "trainhook.labelsWith" .Values.serviceMonitor.labels | nindent 4 }}
spec:
  selector:
    matchLabels: {{ include "trainhook.labels" . }}
  endpoints:
  # trainhook's own `endpoint` label would otherwise be renamed exported_endpoint.
  - {port: metrics, path: /metrics, honorLabels: true}
{{- end }}
