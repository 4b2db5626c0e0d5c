# The namespace is fixed: `namespace:` would not reach the Secret, host and selectors that name it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
- pairs: {app.kubernetes.io/name: trainhook}
resources:
- namespace.yaml
- crds.yaml
- rbac.yaml
- service.yaml
- deployment.yaml
- disruption.yaml
- webhooks.yaml
