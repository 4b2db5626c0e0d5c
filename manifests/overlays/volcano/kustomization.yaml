# Sends Volcano's Jobs to trainhook.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
- target: {kind: (Mutating|Validating)WebhookConfiguration, name: trainhook}
  patch: |
    - op: add
      path: /webhooks/0/rules/-
      value: {operations: [CREATE, UPDATE], apiGroups: [batch.volcano.sh], apiVersions: [v1alpha1], resources: [jobs]}
- target: {kind: ClusterRole, name: trainhook}
  patch: |
    - op: add
      path: /rules/-
      value: {apiGroups: [batch.volcano.sh], resources: [jobs], verbs: [get]}
    - op: add
      path: /rules/-
      value:
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
        resourceNames: [jobs.batch.volcano.sh]
        verbs: [get]
