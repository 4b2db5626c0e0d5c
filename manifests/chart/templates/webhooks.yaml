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
# A TrainJob has no pod template to label, so its Pods are known by their JobSet. The first call adds
# the label, so this selector must not depend on it, or there would be no second call.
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
