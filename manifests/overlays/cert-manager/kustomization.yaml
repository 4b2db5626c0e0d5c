# cert-manager issues the certificate and sets both caBundles, so trainhook gives up those rights.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- certificates.yaml
patches:
- path: without-certificate-rights.yaml
- target: {kind: (Mutating|Validating)WebhookConfiguration, name: trainhook}
  patch: |
    - op: add
      path: /metadata/annotations/cert-manager.io~1inject-ca-from
      value: trainhook-system/trainhook-ca
- target: {kind: Deployment, name: trainhook}
  patch: |
    - op: add
      path: /spec/template/spec/containers/0/args/-
      value: --tls-cert=/etc/trainhook/tls/tls.crt
    - op: add
      path: /spec/template/spec/containers/0/args/-
      value: --tls-key=/etc/trainhook/tls/tls.key
- patch: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: trainhook, namespace: trainhook-system}
    spec:
      template:
        spec:
          containers:
          - name: trainhook
            volumeMounts:
            - {name: tls, mountPath: /etc/trainhook/tls, readOnly: true}
          volumes:
          - name: tls
            secret: {secretName: trainhook-serving}
