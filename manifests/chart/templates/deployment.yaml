{{- $volumes := .Values.extraVolumes | default list }}
{{- $mounts := .Values.extraVolumeMounts | default list }}
{{- if .Values.certManager.enabled }}
{{- $volumes = append $volumes (dict "name" "tls" "secret" (dict "secretName" "trainhook-serving")) }}
{{- $mounts = append $mounts (dict "name" "tls" "mountPath" "/etc/trainhook/tls" "readOnly" true) }}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainhook
  {{ include "trainhook.namespaced" . }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  minReadySeconds: 5
  selector:
    matchLabels: {{ include "trainhook.labels" . }}
  template:
    metadata:
      labels: {{- include "trainhook.labelsWith" .Values.podLabels | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: trainhook
      priorityClassName: {{ .Values.priorityClassName | default "trainhook" | quote }}
      enableServiceLinks: false
      # After SIGTERM, trainhook accepts for 5 s and then drains for at most 20 s.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      {{- range $field := list "hostNetwork" "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" }}
      {{- with get $.Values $field }}
      {{- dict $field . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
      - name: trainhook
        image: {{ include "trainhook.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        args:
        - serve
        - --listen=:{{ .Values.ports.https }}
        - --metrics-listen=:{{ .Values.ports.metrics }}
        - --watch-policies
        - --namespace={{ .Release.Namespace }}
        - --jobs={{ .Values.jobs }}
        {{- with .Values.podCheck }}
        - --pod-check={{ . }}
        {{- end }}
        {{- range .Values.controllerUsers }}
        - {{ printf "--extra-controller-users=%s" . | quote }}
        {{- end }}
        {{- with .Values.mirrorUsers }}
        - {{ prepend . "system:serviceaccount:kueue-system:multikueue-sa" | join "," | printf "--mirror-users=%s" | quote }}
        {{- end }}
        {{- if .Values.certManager.enabled }}
        - --tls-cert=/etc/trainhook/tls/tls.crt
        - --tls-key=/etc/trainhook/tls/tls.key
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
        ports:
        - {name: https, containerPort: {{ .Values.ports.https }}}
        - {name: metrics, containerPort: {{ .Values.ports.metrics }}}
        readinessProbe:
          httpGet: {path: /readyz, port: metrics}
          periodSeconds: 2
          timeoutSeconds: 2
        livenessProbe:
          httpGet: {path: /healthz, port: metrics}
          periodSeconds: 10
          timeoutSeconds: 5
        {{- with .Values.resources }}
        resources: {{- toYaml . | nindent 10 }}
        {{- end }}
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        {{- with $mounts }}
        volumeMounts: {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with $volumes }}
      volumes: {{- toYaml . | nindent 6 }}
      {{- end }}
