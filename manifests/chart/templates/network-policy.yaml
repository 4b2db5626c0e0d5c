{{- if .Values.networkPolicy.enabled -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: trainhook
  {{ include "trainhook.namespaced" . }}
spec:
  podSelector:
    matchLabels: {{ include "trainhook.labels" . }}
  policyTypes: [Ingress, Egress]
  ingress:
  - ports: [{port: {{ .Values.ports.https }}}]
    {{- with .Values.networkPolicy.webhookFrom }}
    from: {{- toYaml . | nindent 4 }}
    {{- end }}
  - ports: [{port: {{ .Values.ports.metrics }}}]
    {{- with .Values.networkPolicy.metricsFrom }}
    from: {{- toYaml . | nindent 4 }}
    {{- end }}
  egress:
  - ports:
    {{- range .Values.networkPolicy.apiServerPorts }}
    - {port: {{ . }}}
    {{- end }}
  # Some clusters give Pods the API server's name in place of an address.
  - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
{{- end }}
