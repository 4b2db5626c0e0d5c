{{- if .Values.prometheusRule.enabled -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: trainhook
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "trainhook.labelsWith" .Values.prometheusRule.labels | nindent 4 }}
spec:
  groups:
  - name: trainhook
    rules:
    - alert: TrainhookDown
      expr: absent(trainhook_ready == 1)
      for: 1m
      labels: {severity: critical}
      annotations: {summary: "No replica is ready, so no training job starts."}
    {{- if gt (int .Values.replicas) 1 }}
    - alert: TrainhookHasNoSpare
      expr: sum(trainhook_ready) < 2
      for: 15m
      labels: {severity: warning}
      annotations: {summary: "One more failure is an outage."}
    {{- end }}
    - alert: TrainhookCertificateExpiring
      expr: trainhook_certificate_expiry_timestamp_seconds - time() < 14 * 86400
      for: 1h
      labels: {severity: warning}
      annotations: {summary: "A renewal is overdue."}
    - alert: TrainhookCertificateUpkeepFailing
      expr: increase(trainhook_certificate_upkeep_failures_total[5m]) > 0
      for: 15m
      labels: {severity: warning}
      annotations: {summary: "The Secret or a configuration cannot be read or written."}
    - alert: TrainhookCABundleContested
      expr: increase(trainhook_ca_bundle_updates_total[15m]) > 10
      labels: {severity: warning}
      annotations: {summary: "Something else keeps writing the caBundle."}
    - alert: TrainhookHasNoPolicies
      expr: sum without (source) (trainhook_policies) == 0
      for: 5m
      labels: {severity: warning}
      annotations: {summary: "No policy is in force, so jobs pass unchecked."}
    - alert: TrainhookPolicyRejected
      expr: trainhook_policies_rejected > 0
      for: 5m
      labels: {severity: warning}
      annotations: {summary: "A stored policy is not in force as written: it is bad, or there is no room for it."}
    - alert: TrainhookPolicyWatchFailing
      expr: increase(trainhook_policy_watch_failures_total[5m]) > 0
      for: 15m
      labels: {severity: warning}
      annotations: {summary: "Changes to policies may not be arriving."}
    - alert: TrainhookPolicyStatusFailing
      expr: increase(trainhook_policy_status_failures_total[5m]) > 0
      for: 15m
      labels: {severity: warning}
      annotations: {summary: "The policies' status may be out of date: trainhook lacks the right, or the CRDs are old."}
    - alert: TrainhookReloadFailed
      expr: trainhook_last_reload_successful == 0
      for: 5m
      labels: {severity: warning}
      annotations: {summary: "Policies or a certificate failed to load, and the former ones are in use."}
    - alert: TrainhookChecksSkipped
      expr: increase(trainhook_checks_skipped_total[1h]) > 5
      labels: {severity: warning}
      annotations: {summary: "Jobs are admitted unchecked: trainhook lacks a right, the API server is slow, or they have very many templates."}
    - alert: TrainhookAPICallsFailing
      expr: rate(trainhook_api_requests_total{outcome!="answered"}[5m]) > 0
      for: 15m
      labels: {severity: warning}
      annotations: {summary: "Calls to the API server fail, so jobs that need one are refused."}
{{- end }}
