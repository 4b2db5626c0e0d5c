# Made from chart/templates/webhooks.yaml by `make manifests`.
# What the API server sends to trainhook. While trainhook is down, training jobs and their Pods are
# refused and everything else is admitted. Jobs have no objectSelector, which would let an author
# opt out.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: trainhook
  labels: {app.kubernetes.io/name: trainhook}
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
- name: jobs.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  reinvocationPolicy: IfNeeded
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /mutate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [jaxjobs]}
  - {operations: [UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [jaxjobs/scale]}
  - {operations: [CREATE, UPDATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1, v2beta1], resources: [mpijobs]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [paddlejobs]}
  - {operations: [UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [paddlejobs/scale]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs]}
  - {operations: [UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs/scale]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [tfjobs]}
  - {operations: [CREATE, UPDATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [xgboostjobs]}
- name: batch-jobs.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  reinvocationPolicy: IfNeeded
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /mutate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs]}
  matchConditions:
  - name: is-a-training-job
    expression: |-
      [object, oldObject].exists(job, job != null && (
        (has(job.spec.completionMode) && job.spec.completionMode == 'Indexed') ||
        (has(job.metadata.ownerReferences) &&
          job.metadata.ownerReferences.exists(owner, owner.kind in ["JobSet","MPIJob","TrainJob"])) ||
        (has(job.metadata.annotations) &&
          job.metadata.annotations.exists(key, key.startsWith('trainhook.io/')))))
# A write to a batch Job's status can change its metadata too. The Job controller's never does, and is
# not sent.
- name: job-status.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  reinvocationPolicy: IfNeeded
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /mutate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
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
        (has(job.metadata.ownerReferences) &&
          job.metadata.ownerReferences.exists(owner, owner.kind in ["JobSet","MPIJob","TrainJob"])) ||
        (has(job.metadata.annotations) &&
          job.metadata.annotations.exists(key, key.startsWith('trainhook.io/'))))
- name: pods.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  reinvocationPolicy: IfNeeded
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /mutate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  objectSelector:
    matchExpressions:
    - {key: trainhook.io/managed, operator: Exists}
    - {key: jobset.sigs.k8s.io/jobset-name, operator: DoesNotExist}
# The Jobs that a TrainJob got under release 1 lack trainhook's label, so their Pods are known by their
# JobSet. The first call adds the label; if this selector depended on it, there would be no second.
- name: jobset-pods.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  reinvocationPolicy: IfNeeded
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /mutate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  objectSelector:
    matchExpressions:
    - {key: jobset.sigs.k8s.io/jobset-name, operator: Exists}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: trainhook
  labels: {app.kubernetes.io/name: trainhook}
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
- name: jobs.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /validate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [jaxjobs]}
  - {operations: [UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [jaxjobs/scale]}
  - {operations: [CREATE, UPDATE], apiGroups: [jobset.x-k8s.io], apiVersions: [v1alpha2], resources: [jobsets]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1, v2beta1], resources: [mpijobs]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [paddlejobs]}
  - {operations: [UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [paddlejobs/scale]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs]}
  - {operations: [UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [pytorchjobs/scale]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [tfjobs]}
  - {operations: [CREATE, UPDATE], apiGroups: [trainer.kubeflow.org], apiVersions: [v1alpha1], resources: [trainjobs]}
  - {operations: [CREATE, UPDATE], apiGroups: [kubeflow.org], apiVersions: [v1], resources: [xgboostjobs]}
- name: batch-jobs.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /validate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs]}
  matchConditions:
  - name: is-a-training-job
    expression: |-
      [object, oldObject].exists(job, job != null && (
        (has(job.spec.completionMode) && job.spec.completionMode == 'Indexed') ||
        (has(job.metadata.ownerReferences) &&
          job.metadata.ownerReferences.exists(owner, owner.kind in ["JobSet","MPIJob","TrainJob"])) ||
        (has(job.metadata.annotations) &&
          job.metadata.annotations.exists(key, key.startsWith('trainhook.io/')))))
# A write to a batch Job's status can change its metadata too. The Job controller's never does, and is
# not sent.
- name: job-status.trainhook.io
  failurePolicy: Fail
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /validate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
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
        (has(job.metadata.ownerReferences) &&
          job.metadata.ownerReferences.exists(owner, owner.kind in ["JobSet","MPIJob","TrainJob"])) ||
        (has(job.metadata.annotations) &&
          job.metadata.annotations.exists(key, key.startsWith('trainhook.io/'))))
# It only warns of what a CronJob's Jobs would meet.
- name: schedules.trainhook.io
  failurePolicy: Ignore
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /validate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [cronjobs]}
  matchConditions:
  - name: schedules-a-training-job
    expression: |-
      (has(object.spec.jobTemplate.spec.completionMode) &&
        object.spec.jobTemplate.spec.completionMode == 'Indexed') ||
      [object, object.spec.jobTemplate].exists(it, has(it.metadata) && has(it.metadata.annotations) &&
        it.metadata.annotations.exists(key, key.startsWith('trainhook.io/')))
# Ignore, so that policies can be applied with a first install, and mended while trainhook is down.
# A namespace's policies are checked before its jobs are selected, or a slip would pass in silence.
- name: policies.trainhook.io
  failurePolicy: Ignore
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  timeoutSeconds: 10
  clientConfig:
    service: {namespace: "trainhook-system", name: trainhook, port: 443, path: /validate}
  namespaceSelector:
    matchExpressions:
    - {key: kubernetes.io/metadata.name, operator: NotIn, values: ["kube-system","trainhook-system"]}
  rules:
  - operations: [CREATE, UPDATE]
    apiGroups: [trainhook.io]
    apiVersions: [v1alpha1]
    resources: [clustertrainingpolicies, trainingpolicies]
