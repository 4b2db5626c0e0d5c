# Made from chart/templates/service-monitor.yaml by `make manifests`.
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: trainhook
  namespace: "trainhook-system"
  labels:
    app.kubernetes.io/name: trainhook
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: trainhook}
  endpoints:
  # trainhook's own `endpoint` label would otherwise be renamed exported_endpoint.
  - {port: metrics, path: /metrics, honorLabels: true}
