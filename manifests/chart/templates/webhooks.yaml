{{- $mutate := dict "chart" . "path" "/mutate" "selector" .Values.namespaceSelector }}
{{- $validate := dict "chart" . "path" "/validate" "selector" .Values.namespaceSelector -}}
# What the API server sends to trainhook. While trainhook is down, training jobs and their Pods are
# refused and everything else is admitted. Jobs have no objectSelector, which would let an author
# opt out.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  {{ include "trainhook.configurationMetadata" . }}
webhooks:
{{- include "trainhook.jobWebhooks" $mutate }}
- name: pods.trainhook.io
  failurePolicy: Fail
  {{ include "trainhook.webhook" $mutate }}
  rules:
  - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  objectSelector:
    matchExpressions:
    - {key: trainhook.io/managed, operator: Exists}
{{- if has "TrainJob" .Values.kinds }}
    - {key: jobset.sigs.k8s.io/jobset-name, operator: DoesNotExist}
# The Jobs that a TrainJob got under release 1 lack trainhook's label, so their Pods are known by their
# JobSet. The first call adds the label; if this selector depended on it, there would be no second.
- name: jobset-pods.trainhook.io
  failurePolicy: Fail
  {{ include "trainhook.webhook" $mutate }}
  rules:
  - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  objectSelector:
    matchExpressions:
    - {key: jobset.sigs.k8s.io/jobset-name, operator: Exists}
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  {{ include "trainhook.configurationMetadata" . }}
webhooks:
{{- include "trainhook.jobWebhooks" $validate }}
{{- if has "Job" .Values.kinds }}
# It only warns of what a CronJob's Jobs would meet.
- name: schedules.trainhook.io
  failurePolicy: Ignore
  {{ include "trainhook.webhook" $validate }}
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [cronjobs]}
  {{- if ne .Values.jobs "all" }}
  matchConditions:
  - name: schedules-a-training-job
    expression: |-
      {{- if eq .Values.jobs "indexed" }}
      (has(object.spec.jobTemplate.spec.completionMode) &&
        object.spec.jobTemplate.spec.completionMode == 'Indexed') ||
      {{- end }}
      [object, object.spec.jobTemplate].exists(it, has(it.metadata) && has(it.metadata.annotations) &&
        it.metadata.annotations.exists(key, key.startsWith('trainhook.io/')))
  {{- end }}
{{- end }}
# Ignore, so that policies can be applied with a first install, and mended while trainhook is down.
# A namespace's policies are checked before its jobs are selected, or a slip would pass in silence.
- name: policies.trainhook.io
  failurePolicy: Ignore
  {{ include "trainhook.webhook" (omit $validate "selector") }}
  rules:
  - operations: [CREATE, UPDATE]
    apiGroups: [trainhook.io]
    apiVersions: [v1alpha1]
    resources: [clustertrainingpolicies, trainingpolicies]
