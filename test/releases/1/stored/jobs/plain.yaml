apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    trainhook.io/mounts: datasets:/data:ro
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}},{"defaults":[{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["east"]}]}]}}},"hostIPC":true,"imagePullSecrets":[{"name":"registry"}],"metadata":{"annotations":{"example.com/run":"$(job.namespace)"},"labels":{"cost-center":"speech"}},"nodeSelector":{"pool":"a100"},"priorityClassName":"training","runtimeClassName":"nvidia","schedulerName":"gangs","schedulingGates":[{"name":"example.com/quota"}],"serviceAccountName":"trainer","terminationGracePeriodSeconds":120,"tolerations":[{"effect":"NoExecute","key":"spot","operator":"Exists","tolerationSeconds":60}]},{"containers":[{"args":["$(main.image)"],"command":["run"],"imagePullPolicy":"Always","name":"*","workingDir":"/work"}],"targetJobs":["Worker","node"]}],"enforced":[{"containers":[{"env":[{"name":"LOG_LEVEL","value":"info"}]}],"securityContext":{"appArmorProfile":{"type":"RuntimeDefault"},"runAsUser":1000}}],"kind":"TrainingPolicy","name":"speech","namespace":"release-1","onViolation":"Warn","priority":-5,"rules":{"requiredLimits":["memory"]},"volumeClaimTemplates":[{"metadata":{"annotations":{"example.com/run":"$(job.name)"},"labels":{"tier":"cache"},"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"fast"},"targetJobs":["Worker","node"]}]}]}'
  labels:
    team: speech
    trainhook.io/managed: "true"
  name: plain
  namespace: release-1
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-plain
  suspend: false
  template:
    metadata:
      annotations:
        example.com/run: $(job.namespace)
        kubectl.kubernetes.io/default-container: train
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-plain
        batch.kubernetes.io/job-name: plain
        controller-uid: uid-of-job-plain
        cost-center: speech
        job-name: plain
        trainhook.io/managed: "true"
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: zone
                operator: In
                values:
                - east
      containers:
      - env:
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: LOG_LEVEL
          value: info
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        volumeMounts:
        - mountPath: /raw
          name: raw
        - mountPath: /data
          name: pvc-datasets
          readOnly: true
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: train
        resources: {}
      dnsPolicy: ClusterFirst
      hostIPC: true
      imagePullSecrets:
      - name: registry
      nodeSelector:
        pool: a100
      priorityClassName: training
      restartPolicy: Never
      runtimeClassName: nvidia
      schedulerName: gangs
      schedulingGates:
      - name: example.com/quota
      securityContext:
        appArmorProfile:
          type: RuntimeDefault
        runAsUser: 1000
      serviceAccount: trainer
      serviceAccountName: trainer
      terminationGracePeriodSeconds: 120
      tolerations:
      - effect: NoExecute
        key: spot
        operator: Exists
        tolerationSeconds: 60
      volumes:
      - name: raw
        persistentVolumeClaim:
          claimName: datasets
      - name: pvc-datasets
        persistentVolumeClaim:
          claimName: datasets
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.com/run: $(job.namespace)
    kubectl.kubernetes.io/default-container: train
  generateName: plain-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-plain
    batch.kubernetes.io/job-name: plain
    controller-uid: uid-of-job-plain
    cost-center: speech
    job-name: plain
    trainhook.io/managed: "true"
  name: plain-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: plain
    uid: uid-of-job-plain
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: zone
            operator: In
            values:
            - east
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: LOG_LEVEL
      value: info
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    volumeMounts:
    - mountPath: /raw
      name: raw
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
  - image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: train
    resources: {}
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostIPC: true
  imagePullSecrets:
  - name: registry
  nodeSelector:
    pool: a100
  preemptionPolicy: PreemptLowerPriority
  priority: 1000
  priorityClassName: training
  restartPolicy: Never
  runtimeClassName: nvidia
  schedulerName: gangs
  schedulingGates:
  - name: example.com/quota
  securityContext:
    appArmorProfile:
      type: RuntimeDefault
    runAsUser: 1000
  serviceAccount: trainer
  serviceAccountName: trainer
  terminationGracePeriodSeconds: 120
  tolerations:
  - effect: NoExecute
    key: spot
    operator: Exists
    tolerationSeconds: 60
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: raw
    persistentVolumeClaim:
      claimName: datasets
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
