{{/*
Names do not follow the release's. The API server calls mutating webhooks in the order of their
configurations' names, and a second trainhook would only contradict the first.
*/}}

{{/* A Deployment's selector cannot change, so neither can this. */}}
{{- define "trainhook.labels" -}}
{app.kubernetes.io/name: trainhook}
{{- end }}

{{/* Takes more labels. */}}
{{- define "trainhook.labelsWith" -}}
{{ merge (include "trainhook.labels" . | fromYaml) (. | default dict) | toYaml }}
{{- end }}

{{/* The rest of the metadata of an object in the release's namespace. */}}
{{- define "trainhook.namespaced" -}}
namespace: {{ quote .Release.Namespace }}
  labels: {{ include "trainhook.labels" . }}
{{- end }}

{{- define "trainhook.account" -}}
{kind: ServiceAccount, name: trainhook, namespace: {{ quote .Release.Namespace }}}
{{- end }}

{{- define "trainhook.image" -}}
{{- with .Values.image -}}
{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}
{{- end }}
{{- end }}

{{/* The chosen kinds and their children, as a JSON array. */}}
{{- define "trainhook.readableKinds" -}}
{{- $table := .Files.Get "kinds.yaml" | fromYaml }}
{{- $names := .Values.kinds }}
{{- range .Values.kinds }}
{{- $names = concat $names ((get $table .).children | default list) }}
{{- end }}
{{- $names | uniq | sortAlpha | toJson }}
{{- end }}
