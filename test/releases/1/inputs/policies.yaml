# Between them, these use every field of a policy and of an override.

# Reaches every job, so its variables show which container was taken for the main one.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  match:
    namespaces: ["release-*"]
    namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: Exists}]}
  defaults:
  # Plain text to this release.
  - containers: [{env: [{name: RUN, value: "$(job.name) $$(job.role) $$5"}]}]
  enforced:
  - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]
  rules:
    allowedImages: ["example.com/*"]
    allowedServiceAccounts: [default, trainer]
    forbiddenVolumeTypes: [hostPath]
    requiredLabels: [team]
    maxPods: 8
    maxResources: {nvidia.com/gpu: 16}
    allowedStorageClasses: [fast, bulk]
    maxClaimSize: 2Ti
    maxTotalStorage: 4Ti
  onViolation: Deny
---
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: hardened}
spec:
  priority: 10
  match:
    kinds: [PyTorchJob, JobSet, Job, TrainJob]
    selector: {matchLabels: {profile: hardened}}
  defaults:
  # The path is not cleaned, so it is another one than a job's /etc/ca.
  - volumes: [{name: ca, configMap: {name: ca}}]
    containers:
    - volumeMounts: [{name: ca, mountPath: /etc//ca}]
      envFrom: [{secretRef: {name: from-policy}}]
      resources: {requests: {cpu: 500m}}
      # A list is one value: a job's own takes its place, and its order stays.
      securityContext: {capabilities: {add: [SYS_NICE, IPC_LOCK]}}
  enforced:
  - initContainers:
    - {name: agent, image: example.com/agent:1, position: First, restartPolicy: Always}
    containers:
    - securityContext: {capabilities: {drop: [NET_RAW, MKNOD]}}
---
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: speech}
spec:
  priority: -5
  match:
    selector: {matchExpressions: [{key: team, operator: In, values: [speech]}]}
  defaults:
  - metadata: {labels: {cost-center: speech}, annotations: {example.com/run: $(job.namespace)}}
    serviceAccountName: trainer
    priorityClassName: training
    runtimeClassName: nvidia
    schedulerName: gangs
    terminationGracePeriodSeconds: 120
    hostIPC: true
    nodeSelector: {pool: a100}
    tolerations: [{key: spot, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
    imagePullSecrets: [{name: registry}]
    schedulingGates: [{name: example.com/quota}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [east]}]}]
  - targetJobs: [Worker, node]
    containers:
    - {name: "*", imagePullPolicy: Always, workingDir: /work, command: [run], args: [$(main.image)]}
  enforced:
  - securityContext: {runAsUser: 1000, appArmorProfile: {type: RuntimeDefault}}
    containers: [{env: [{name: LOG_LEVEL, value: info}]}]
  volumeClaimTemplates:
  - metadata: {name: cache, labels: {tier: cache}, annotations: {example.com/run: $(job.name)}}
    targetJobs: [Worker, node]
    mountPath: /cache
    spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  rules:
    requiredLimits: [memory]
  onViolation: Warn
