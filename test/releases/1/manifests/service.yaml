apiVersion: v1
kind: Service
metadata:
  name: trainhook
  namespace: trainhook-system
spec:
  selector: {app.kubernetes.io/name: trainhook}
  ports:
  - {name: https, port: 443, targetPort: https}
  - {name: metrics, port: 8080, targetPort: metrics}
