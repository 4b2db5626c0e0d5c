# Made from chart/templates/service.yaml by `make manifests`.
apiVersion: v1
kind: Service
metadata:
  name: trainhook
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  selector: {app.kubernetes.io/name: trainhook}
  ports:
  - {name: https, port: 443, targetPort: https}
  - {name: metrics, port: 8080, targetPort: metrics}
