# The chart, with its default values. The namespace is fixed: `namespace:` would not reach the flag and
# the selectors that name it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- namespace.yaml
- crds.yaml
- rbac.yaml
- service.yaml
- deployment.yaml
- disruption.yaml
- webhooks.yaml
