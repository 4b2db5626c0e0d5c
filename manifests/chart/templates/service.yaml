apiVersion: v1
kind: Service
metadata:
  name: trainhook
  {{ include "trainhook.namespaced" . }}
spec:
  selector: {{ include "trainhook.labels" . }}
  ports:
  - {name: https, port: 443, targetPort: https}
  - {name: metrics, port: 8080, targetPort: metrics}
