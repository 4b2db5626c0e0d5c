apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainhook
  namespace: trainhook-system
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  minReadySeconds: 5
  selector:
    matchLabels: {app.kubernetes.io/name: trainhook}
  template:
    metadata:
      labels: {app.kubernetes.io/name: trainhook}
    spec:
      serviceAccountName: trainhook
      priorityClassName: trainhook
      enableServiceLinks: false
      nodeSelector: {kubernetes.io/os: linux}
      # After SIGTERM, trainhook accepts for 5 s and then drains for at most 20 s.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {app.kubernetes.io/name: trainhook}
        matchLabelKeys: [pod-template-hash]
      - topologyKey: topology.kubernetes.io/zone
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {app.kubernetes.io/name: trainhook}
        matchLabelKeys: [pod-template-hash]
      containers:
      - name: trainhook
        image: trainhook:dev
        args:
        - serve
        - --listen=:8443
        - --metrics-listen=:8080
        - --watch-policies
        ports:
        - {name: https, containerPort: 8443}
        - {name: metrics, containerPort: 8080}
        readinessProbe:
          httpGet: {path: /readyz, port: metrics}
          periodSeconds: 2
          timeoutSeconds: 2
        livenessProbe:
          httpGet: {path: /healthz, port: metrics}
          periodSeconds: 10
          timeoutSeconds: 5
        # No CPU limit: throttling would delay every Pod of a large job.
        resources:
          requests: {cpu: 50m, memory: 64Mi}
          limits: {memory: 256Mi}
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
