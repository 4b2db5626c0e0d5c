apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: platform
spec:
  defaults:
  - containers:
    - env:
      - name: RUN
        value: $(job.name) $$(job.role) $$5
  enforced:
  - containers:
    - env:
      - name: NCCL_SOCKET_IFNAME
        value: eth1
  match:
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: Exists
    namespaces:
    - release-*
  onViolation: Deny
  priority: 0
  rules:
    allowedImages:
    - example.com/*
    allowedServiceAccounts:
    - default
    - trainer
    allowedStorageClasses:
    - fast
    - bulk
    forbiddenVolumeTypes:
    - hostPath
    maxClaimSize: 2Ti
    maxPods: 8
    maxResources:
      nvidia.com/gpu: 16
    maxTotalStorage: 4Ti
    requiredLabels:
    - team
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: hardened
spec:
  defaults:
  - containers:
    - envFrom:
      - secretRef:
          name: from-policy
      resources:
        requests:
          cpu: 500m
      securityContext:
        capabilities:
          add:
          - SYS_NICE
          - IPC_LOCK
      volumeMounts:
      - mountPath: /etc//ca
        name: ca
    volumes:
    - configMap:
        name: ca
      name: ca
  enforced:
  - containers:
    - securityContext:
        capabilities:
          drop:
          - NET_RAW
          - MKNOD
    initContainers:
    - image: example.com/agent:1
      name: agent
      position: First
      restartPolicy: Always
  match:
    kinds:
    - PyTorchJob
    - JobSet
    - Job
    - TrainJob
    selector:
      matchLabels:
        profile: hardened
  onViolation: Deny
  priority: 10
---
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata:
  name: speech
  namespace: release-1
spec:
  defaults:
  - affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: zone
              operator: In
              values:
              - east
    hostIPC: true
    imagePullSecrets:
    - name: registry
    metadata:
      annotations:
        example.com/run: $(job.namespace)
      labels:
        cost-center: speech
    nodeSelector:
      pool: a100
    priorityClassName: training
    runtimeClassName: nvidia
    schedulerName: gangs
    schedulingGates:
    - name: example.com/quota
    serviceAccountName: trainer
    terminationGracePeriodSeconds: 120
    tolerations:
    - effect: NoExecute
      key: spot
      operator: Exists
      tolerationSeconds: 60
  - containers:
    - args:
      - $(main.image)
      command:
      - run
      imagePullPolicy: Always
      name: '*'
      workingDir: /work
    targetJobs:
    - Worker
    - node
  enforced:
  - containers:
    - env:
      - name: LOG_LEVEL
        value: info
    securityContext:
      appArmorProfile:
        type: RuntimeDefault
      runAsUser: 1000
  match:
    selector:
      matchExpressions:
      - key: team
        operator: In
        values:
        - speech
  onViolation: Warn
  priority: -5
  rules:
    requiredLimits:
    - memory
  volumeClaimTemplates:
  - metadata:
      annotations:
        example.com/run: $(job.name)
      labels:
        tier: cache
      name: cache
    mountPath: /cache
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 10Gi
      storageClassName: fast
    targetJobs:
    - Worker
    - node
