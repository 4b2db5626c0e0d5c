apiVersion: v1
kind: Namespace
metadata:
  name: trainhook-system
  labels:
    app.kubernetes.io/name: trainhook
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
