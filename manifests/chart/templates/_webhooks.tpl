{{/* What all webhooks have in common. Takes `chart`, `path` (/mutate or /validate), and a label `selector`. */}}
{{- define "trainhook.webhook" -}}
{{- $selector := .selector | default dict -}}
admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  {{- if eq .path "/mutate" }}
  reinvocationPolicy: IfNeeded
  {{- end }}
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: {{ quote .chart.Release.Namespace }}, name: trainhook, port: 443, path: {{ .path }}}
  namespaceSelector:
    {{- with $selector.matchLabels }}
    matchLabels: {{ toJson . }}
    {{- end }}
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: {{ list "kube-system" .chart.Release.Namespace | uniq | toJson }}}
    {{- range $selector.matchExpressions }}
    - {{ toJson . }}
    {{- end }}
{{- end }}

{{/* Takes `chart` and `names`, of kinds. */}}
{{- define "trainhook.rules" -}}
{{- $table := .chart.Files.Get "kinds.yaml" | fromYaml -}}
rules:
  {{- range .names }}
  {{- with get $table . }}
  - {operations: [CREATE, UPDATE], apiGroups: [{{ .group }}], apiVersions: [{{ join ", " .versions }}], resources: [{{ .resource }}]}
  {{- if .scale }}
  - {operations: [UPDATE], apiGroups: [{{ .group }}], apiVersions: [{{ join ", " .versions }}], resources: [{{ .resource }}/scale]}
  {{- end }}
  {{- end }}
  {{- end }}
{{- end }}

{{/* CEL for whether `job` has an owner of a kind that trainhook reads. Takes the chart. */}}
{{- define "trainhook.isChild" -}}
{{- $table := .Files.Get "kinds.yaml" | fromYaml }}
{{- $parents := list }}
{{- range include "trainhook.readableKinds" . | fromJsonArray }}
{{- if (get $table .).children }}{{ $parents = append $parents . }}{{ end }}
{{- end -}}
(has(job.metadata.ownerReferences) &&
          job.metadata.ownerReferences.exists(owner, owner.kind in {{ toJson $parents }}))
{{- end }}

{{/* The webhooks for jobs, which both configurations have. Takes the same as trainhook.webhook. */}}
{{- define "trainhook.jobWebhooks" -}}
{{- $values := .chart.Values }}
{{- with without $values.kinds "Job" | sortAlpha }}
- name: jobs.trainhook.io
  failurePolicy: Fail
  {{ include "trainhook.webhook" $ }}
  {{ include "trainhook.rules" (dict "chart" $.chart "names" .) }}
{{- end }}
{{- if has "Job" $values.kinds }}
- name: batch-jobs.trainhook.io
  failurePolicy: Fail
  {{ include "trainhook.webhook" . }}
  {{ include "trainhook.rules" (dict "chart" .chart "names" (list "Job")) }}
  {{- if ne $values.jobs "all" }}
  matchConditions:
  - name: is-a-training-job
    expression: |-
      [object, oldObject].exists(job, job != null && (
        {{- if eq $values.jobs "indexed" }}
        (has(job.spec.completionMode) && job.spec.completionMode == 'Indexed') ||
        {{- end }}
        {{ include "trainhook.isChild" .chart }} ||
        (has(job.metadata.annotations) &&
          job.metadata.annotations.exists(key, key.startsWith('trainhook.io/')))))
  {{- end }}
{{- end }}
{{- $onlyRead := include "trainhook.readableKinds" .chart | fromJsonArray }}
{{- range $values.kinds }}{{ $onlyRead = without $onlyRead . }}{{ end }}
{{- with $onlyRead }}
# These kinds are not chosen, but are read. trainhook makes the claims that a job's plan lists, so it
# must see whoever writes one, and it guards the children of the chosen kinds.
- name: plans.trainhook.io
  failurePolicy: Fail
  {{ include "trainhook.webhook" $ }}
  {{ include "trainhook.rules" (dict "chart" $.chart "names" .) }}
  matchConditions:
  - name: has-a-plan-or-a-parent
    expression: |-
      [object, oldObject].exists(job, job != null && (
        {{ include "trainhook.isChild" $.chart }} ||
        (has(job.metadata.annotations) &&
          ['trainhook.io/plan', 'trainhook.io/child-of'].exists(key, key in job.metadata.annotations))))
{{- end }}
{{- if has "Job" (include "trainhook.readableKinds" .chart | fromJsonArray) }}
# A write to a batch Job's status can change its metadata too. The Job controller's never does, and is
# not sent.
- name: job-status.trainhook.io
  failurePolicy: Fail
  {{ include "trainhook.webhook" . }}
  rules:
  - {operations: [UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs/status]}
  matchConditions:
  - name: changes-metadata
    expression: |-
      object.metadata.?annotations != oldObject.metadata.?annotations ||
        object.metadata.?labels != oldObject.metadata.?labels ||
        object.metadata.?ownerReferences != oldObject.metadata.?ownerReferences
  - name: has-an-annotation-or-a-parent
    expression: |-
      [object, oldObject].exists(job,
        {{ include "trainhook.isChild" .chart }} ||
        (has(job.metadata.annotations) &&
          job.metadata.annotations.exists(key, key.startsWith('trainhook.io/'))))
{{- end }}
{{- end }}

{{- define "trainhook.configurationMetadata" -}}
{{- $annotations := deepCopy (.Values.webhookAnnotations | default dict) }}
{{- if .Values.certManager.enabled }}
{{- $_ := set $annotations "cert-manager.io/inject-ca-from" (printf "%s/trainhook-ca" .Release.Namespace) }}
{{- end -}}
name: trainhook
  labels: {{ include "trainhook.labels" . }}
  {{- with $annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
