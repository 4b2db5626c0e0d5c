# A sidecar that ships what the main container writes to /var/log/train. A job can decline it.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: log-shipper
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - name: log-shipper
    volumes:
    - {name: logs, emptyDir: {}}
    initContainers:
    - name: log-shipper
      image: vendor.example.com/fluent-bit:3.1
      restartPolicy: Always
      resources:
        limits: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {name: logs, mountPath: /var/log/train, readOnly: true}
    containers:
    - volumeMounts:
      - {name: logs, mountPath: /var/log/train}
