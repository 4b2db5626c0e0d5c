# Made from chart/templates/certificates.yaml by `make manifests`.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: trainhook-ca
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  isCA: true
  commonName: trainhook CA
  duration: 87600h
  secretName: trainhook-ca
  # With its key kept, a renewed CA still vouches for the certificate in use.
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Never}
  issuerRef: {kind: Issuer, name: trainhook-self-signed}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: trainhook-serving
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  dnsNames: [trainhook.trainhook-system.svc]
  usages: [digital signature, server auth]
  secretName: trainhook-serving
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Always}
  issuerRef: {kind: Issuer, name: trainhook-ca}
---
# A CA of its own, so that the caBundle stays as it is when the serving certificate is renewed.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: trainhook-self-signed
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: trainhook-ca
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  ca: {secretName: trainhook-ca}
