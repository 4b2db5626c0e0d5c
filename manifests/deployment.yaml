# Made from chart/templates/deployment.yaml by `make manifests`.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainhook
  namespace: "trainhook-system"
  labels: {app.kubernetes.io/name: trainhook}
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  minReadySeconds: 5
  selector:
    matchLabels: {app.kubernetes.io/name: trainhook}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: trainhook
    spec:
      serviceAccountName: trainhook
      priorityClassName: "trainhook"
      enableServiceLinks: false
      # After SIGTERM, trainhook accepts for 5 s and then drains for at most 20 s.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app.kubernetes.io/name: trainhook
        matchLabelKeys:
        - pod-template-hash
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      - labelSelector:
          matchLabels:
            app.kubernetes.io/name: trainhook
        matchLabelKeys:
        - pod-template-hash
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: ScheduleAnyway
      containers:
      - name: trainhook
        image: "trainhook:0.2.0"
        imagePullPolicy: IfNotPresent
        args:
        - serve
        - --listen=:8443
        - --metrics-listen=:8080
        - --watch-policies
        - --namespace=trainhook-system
        - --jobs=indexed
        - --pod-check=deny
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
        resources:
          limits:
            memory: 256Mi
          requests:
            cpu: 50m
            memory: 64Mi
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
