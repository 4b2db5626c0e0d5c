# A rule that is being rolled out: it warns, and only in the production namespaces.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: cost-center
spec:
  match:
    namespaces: ["prod-*"]
  rules:
    requiredLabels: [cost-center]
  onViolation: Warn
