apiVersion: v1
kind: ServiceAccount
metadata:
  name: trainhook
  {{ include "trainhook.namespaced" . }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: trainhook
  labels: {{ include "trainhook.labels" . }}
rules:
# A Pod's live job, for its rank and its claims; and the plan of a job that is being scaled.
{{- $table := .Files.Get "kinds.yaml" | fromYaml }}
{{- range include "trainhook.readableKinds" . | fromJsonArray }}
{{- with get $table . }}
- {apiGroups: [{{ .group }}], resources: [{{ .resource }}], verbs: [get]}
{{- end }}
{{- end }}
{{- if has "TrainJob" .Values.kinds }}
# A TrainJob's runtime, and the names that exist when it is missing.
- apiGroups: [trainer.kubeflow.org]
  resources: [trainingruntimes, clustertrainingruntimes]
  verbs: [get, list]
{{- end }}
# Whether the sender of a job's child is a controller.
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
# Labels, for a policy's namespaceSelector.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get]
# `list` finds which of a job's claims exist. trainhook never updates or deletes a claim.
- apiGroups: [""]
  resources: [persistentvolumeclaims]
  verbs: [get, list, create]
# Whether a job's claims could ever fit.
- apiGroups: [""]
  resources: [resourcequotas]
  verbs: [list]
{{- if ne (.Values.podCheck | default "deny") "off" }}
# For dry runs of a job's templates. A PodTemplate runs nothing.
- apiGroups: [""]
  resources: [podtemplates]
  verbs: [create]
{{- with without .Values.kinds "Job" "TrainJob" | sortAlpha }}
# Whether a job's CRD would keep all that is merged into it.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  resourceNames:
  {{- range . }}
  {{- with get $table . }}
  - {{ .resource }}.{{ .group }}
  {{- end }}
  {{- end }}
  verbs: [get]
{{- end }}
{{- end }}
- apiGroups: [trainhook.io]
  resources: [clustertrainingpolicies, trainingpolicies]
  verbs: [list, watch]
- apiGroups: [trainhook.io]
  resources: [clustertrainingpolicies/status, trainingpolicies/status]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: trainhook
  labels: {{ include "trainhook.labels" . }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: trainhook}
subjects:
- {{ include "trainhook.account" . }}
{{- if not .Values.certManager.enabled }}
---
# The four objects of this name are for the certificate that trainhook manages itself.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: trainhook-certificate
  labels: {{ include "trainhook.labels" . }}
rules:
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  resourceNames: [trainhook]
  verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: trainhook-certificate
  labels: {{ include "trainhook.labels" . }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: trainhook-certificate}
subjects:
- {{ include "trainhook.account" . }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trainhook-certificate
  {{ include "trainhook.namespaced" . }}
rules:
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [trainhook-tls]
  verbs: [get, update]
# RBAC cannot narrow `create` by name.
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: trainhook-certificate
  {{ include "trainhook.namespaced" . }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: trainhook-certificate}
subjects:
- {{ include "trainhook.account" . }}
{{- end }}
{{- if .Values.policyAdminRole.enabled }}
---
# A TrainingPolicy shapes every job of its namespace, so `admin` gets it and `edit` does not.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: trainhook-policy-admin
  labels: {{- include "trainhook.labelsWith" (dict "rbac.authorization.k8s.io/aggregate-to-admin" "true") | nindent 4 }}
rules:
- apiGroups: [trainhook.io]
  resources: [trainingpolicies]
  verbs: [get, list, watch, create, update, patch, delete, deletecollection]
{{- end }}
