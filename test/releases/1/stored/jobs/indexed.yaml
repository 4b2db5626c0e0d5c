apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    trainhook.io/mounts: datasets:/data:ro
    trainhook.io/pip-packages: numpy
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}},{"defaults":[{"containers":[{"envFrom":[{"secretRef":{"name":"from-policy"}}],"resources":{"requests":{"cpu":"500m"}},"securityContext":{"capabilities":{"add":["SYS_NICE","IPC_LOCK"]}},"volumeMounts":[{"mountPath":"/etc//ca","name":"ca"}]}],"volumes":[{"configMap":{"name":"ca"},"name":"ca"}]}],"enforced":[{"containers":[{"securityContext":{"capabilities":{"drop":["NET_RAW","MKNOD"]}}}],"initContainers":[{"image":"example.com/agent:1","name":"agent","position":"First","restartPolicy":"Always"}]}],"kind":"ClusterTrainingPolicy","name":"hardened","onViolation":"Deny","priority":10}],"claims":[{"metadata":{"name":"state"},"mountPath":"/state","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"},"whenDeleted":"Retain"}]}'
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        whenDeleted: Retain
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  labels:
    profile: hardened
    team: vision
    trainhook.io/managed: "true"
  name: indexed
  namespace: release-1
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 2
  manualSelector: false
  parallelism: 2
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-indexed
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-indexed
        batch.kubernetes.io/job-name: indexed
        controller-uid: uid-of-job-indexed
        job-name: indexed
        trainhook.io/managed: "true"
    spec:
      containers:
      - env:
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: PYTHONUSERBASE
          value: /trainhook-pip
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        envFrom:
        - secretRef:
            name: from-policy
        image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources:
          requests:
            cpu: 500m
        securityContext:
          capabilities:
            add:
            - NET_ADMIN
            drop:
            - NET_RAW
            - MKNOD
        volumeMounts:
        - mountPath: /etc//ca
          name: ca
        - mountPath: /data
          name: pvc-datasets
          readOnly: true
        - mountPath: /trainhook-pip
          name: trainhook-pip
        - mountPath: /state
          name: state
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: train
        resources:
          limits:
            nvidia.com/gpu: "4"
      dnsPolicy: ClusterFirst
      initContainers:
      - image: example.com/fetch:1
        imagePullPolicy: IfNotPresent
        name: fetch
        resources: {}
        volumeMounts:
        - mountPath: /data
          name: pvc-datasets
          readOnly: true
        - mountPath: /state
          name: state
      - image: example.com/agent:1
        imagePullPolicy: IfNotPresent
        name: agent
        resources: {}
        restartPolicy: Always
        volumeMounts:
        - mountPath: /data
          name: pvc-datasets
          readOnly: true
        - mountPath: /state
          name: state
      - args:
        - numpy
        command:
        - python3
        - -m
        - pip
        - install
        - --user
        - --no-cache-dir
        - --no-warn-script-location
        - --disable-pip-version-check
        env:
        - name: PYTHONUSERBASE
          value: /trainhook-pip
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        - name: TMPDIR
          value: /trainhook-pip
        - name: PIP_BREAK_SYSTEM_PACKAGES
          value: "1"
        envFrom:
        - secretRef:
            name: from-policy
        image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: trainhook-pip
        resources:
          requests:
            cpu: 500m
        securityContext:
          capabilities:
            add:
            - NET_ADMIN
            drop:
            - NET_RAW
            - MKNOD
        volumeMounts:
        - mountPath: /data
          name: pvc-datasets
          readOnly: true
        - mountPath: /trainhook-pip
          name: trainhook-pip
        - mountPath: /state
          name: state
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          name: ca
        name: ca
      - name: pvc-datasets
        persistentVolumeClaim:
          claimName: datasets
      - emptyDir: {}
        name: trainhook-pip
      - name: state
        persistentVolumeClaim:
          claimName: state.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
  generateName: indexed-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-indexed
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: indexed
    controller-uid: uid-of-job-indexed
    job-name: indexed
    trainhook.io/managed: "true"
  name: indexed-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: indexed
    uid: uid-of-job-indexed
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources:
      requests:
        cpu: 500m
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /etc//ca
      name: ca
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: train
    resources:
      limits:
        nvidia.com/gpu: "4"
      requests:
        nvidia.com/gpu: "4"
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: indexed-0
  initContainers:
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: job
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    image: example.com/fetch:1
    imagePullPolicy: IfNotPresent
    name: fetch
    resources: {}
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /state
      name: state
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: job
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    image: example.com/agent:1
    imagePullPolicy: IfNotPresent
    name: agent
    resources: {}
    restartPolicy: Always
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /state
      name: state
  - args:
    - numpy
    command:
    - python3
    - -m
    - pip
    - install
    - --user
    - --no-cache-dir
    - --no-warn-script-location
    - --disable-pip-version-check
    env:
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TMPDIR
      value: /trainhook-pip
    - name: PIP_BREAK_SYSTEM_PACKAGES
      value: "1"
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: job
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources:
      requests:
        cpu: 500m
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - configMap:
      defaultMode: 420
      name: ca
    name: ca
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
  - emptyDir: {}
    name: trainhook-pip
  - name: state
    persistentVolumeClaim:
      claimName: state-indexed-0
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "1"
  generateName: indexed-1-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-indexed
    batch.kubernetes.io/job-completion-index: "1"
    batch.kubernetes.io/job-name: indexed
    controller-uid: uid-of-job-indexed
    job-name: indexed
    trainhook.io/managed: "true"
  name: indexed-1-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: indexed
    uid: uid-of-job-indexed
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources:
      requests:
        cpu: 500m
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /etc//ca
      name: ca
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: train
    resources:
      limits:
        nvidia.com/gpu: "4"
      requests:
        nvidia.com/gpu: "4"
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: indexed-1
  initContainers:
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: job
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: RANK
      value: "1"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    image: example.com/fetch:1
    imagePullPolicy: IfNotPresent
    name: fetch
    resources: {}
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /state
      name: state
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: job
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: RANK
      value: "1"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    image: example.com/agent:1
    imagePullPolicy: IfNotPresent
    name: agent
    resources: {}
    restartPolicy: Always
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /state
      name: state
  - args:
    - numpy
    command:
    - python3
    - -m
    - pip
    - install
    - --user
    - --no-cache-dir
    - --no-warn-script-location
    - --disable-pip-version-check
    env:
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TMPDIR
      value: /trainhook-pip
    - name: PIP_BREAK_SYSTEM_PACKAGES
      value: "1"
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: job
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: RANK
      value: "1"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources:
      requests:
        cpu: 500m
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - configMap:
      defaultMode: 420
      name: ca
    name: ca
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
  - emptyDir: {}
    name: trainhook-pip
  - name: state
    persistentVolumeClaim:
      claimName: state-indexed-1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: "0"
    trainhook.io/job-kind: Job
    trainhook.io/job-name: indexed
    trainhook.io/managed: "true"
    trainhook.io/role: job
    trainhook.io/template: state
  name: state-indexed-0
  namespace: release-1
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: "1"
    trainhook.io/job-kind: Job
    trainhook.io/job-name: indexed
    trainhook.io/managed: "true"
    trainhook.io/role: job
    trainhook.io/template: state
  name: state-indexed-1
  namespace: release-1
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
