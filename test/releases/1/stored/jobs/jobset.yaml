apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}],"claims":[{"metadata":{"name":"state"},"mountPath":"/state","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}}]}'
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  labels:
    team: vision
  name: jobset
  namespace: release-1
spec:
  replicatedJobs:
  - name: driver
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/default-container: train
            labels:
              trainhook.io/managed: "true"
          spec:
            containers:
            - env:
              - name: RUN
                value: $(job.name) $$(job.role) $$5
              - name: NCCL_SOCKET_IFNAME
                value: eth1
              image: example.com/proxy:1
              name: proxy
              volumeMounts:
              - mountPath: /state
                name: state
            - image: example.com/train:1
              name: train
            restartPolicy: Never
            volumes:
            - name: state
              persistentVolumeClaim:
                claimName: state.unresolved.trainhook.io
  - name: workers
    replicas: 2
    template:
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels:
              trainhook.io/managed: "true"
          spec:
            containers:
            - env:
              - name: RUN
                value: $(job.name) $$(job.role) $$5
              - name: NCCL_SOCKET_IFNAME
                value: eth1
              image: example.com/proxy:1
              name: proxy
              volumeMounts:
              - mountPath: /state
                name: state
            - image: example.com/train:1
              name: train
              resources:
                limits:
                  nvidia.com/gpu: 1
            initContainers:
            - image: example.com/fetch:1
              name: fetch
              volumeMounts:
              - mountPath: /state
                name: state
            restartPolicy: Never
            volumes:
            - name: state
              persistentVolumeClaim:
                claimName: state.unresolved.trainhook.io
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: driver
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: driver
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  name: jobset-driver-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: jobset
    uid: uid-of-jobset-jobset
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-jobset-driver-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: jobset
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
        jobset.sigs.k8s.io/replicatedjob-name: driver
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
        kubectl.kubernetes.io/default-container: train
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-jobset-driver-0
        batch.kubernetes.io/job-name: jobset-driver-0
        controller-uid: uid-of-job-jobset-driver-0
        job-name: jobset-driver-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: jobset
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
        jobset.sigs.k8s.io/replicatedjob-name: driver
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
        trainhook.io/managed: "true"
    spec:
      containers:
      - env:
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        volumeMounts:
        - mountPath: /state
          name: state
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: train
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - name: state
        persistentVolumeClaim:
          claimName: state.unresolved.trainhook.io
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
  name: jobset-workers-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: jobset
    uid: uid-of-jobset-jobset
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-jobset-workers-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: jobset
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
        jobset.sigs.k8s.io/replicatedjob-name: workers
        jobset.sigs.k8s.io/replicatedjob-replicas: "2"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-jobset-workers-0
        batch.kubernetes.io/job-name: jobset-workers-0
        controller-uid: uid-of-job-jobset-workers-0
        job-name: jobset-workers-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: jobset
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
        jobset.sigs.k8s.io/replicatedjob-name: workers
        jobset.sigs.k8s.io/replicatedjob-replicas: "2"
        trainhook.io/managed: "true"
    spec:
      containers:
      - env:
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        volumeMounts:
        - mountPath: /state
          name: state
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: train
        resources:
          limits:
            nvidia.com/gpu: "1"
      dnsPolicy: ClusterFirst
      initContainers:
      - image: example.com/fetch:1
        imagePullPolicy: IfNotPresent
        name: fetch
        resources: {}
        volumeMounts:
        - mountPath: /state
          name: state
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - name: state
        persistentVolumeClaim:
          claimName: state.unresolved.trainhook.io
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "1"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
  labels:
    jobset.sigs.k8s.io/job-index: "1"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
  name: jobset-workers-1
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: jobset
    uid: uid-of-jobset-jobset
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-jobset-workers-1
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "1"
        jobset.sigs.k8s.io/jobset-name: jobset
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
        jobset.sigs.k8s.io/replicatedjob-name: workers
        jobset.sigs.k8s.io/replicatedjob-replicas: "2"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-jobset-workers-1
        batch.kubernetes.io/job-name: jobset-workers-1
        controller-uid: uid-of-job-jobset-workers-1
        job-name: jobset-workers-1
        jobset.sigs.k8s.io/job-index: "1"
        jobset.sigs.k8s.io/jobset-name: jobset
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
        jobset.sigs.k8s.io/replicatedjob-name: workers
        jobset.sigs.k8s.io/replicatedjob-replicas: "2"
        trainhook.io/managed: "true"
    spec:
      containers:
      - env:
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        volumeMounts:
        - mountPath: /state
          name: state
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: train
        resources:
          limits:
            nvidia.com/gpu: "1"
      dnsPolicy: ClusterFirst
      initContainers:
      - image: example.com/fetch:1
        imagePullPolicy: IfNotPresent
        name: fetch
        resources: {}
        volumeMounts:
        - mountPath: /state
          name: state
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - name: state
        persistentVolumeClaim:
          claimName: state.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: driver
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    kubectl.kubernetes.io/default-container: train
  generateName: jobset-driver-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-jobset-driver-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: jobset-driver-0
    controller-uid: uid-of-job-jobset-driver-0
    job-name: jobset-driver-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: driver
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: jobset-driver-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: jobset-driver-0
    uid: uid-of-job-jobset-driver-0
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    volumeMounts:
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
    resources: {}
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: jobset-driver-0-0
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
  - name: state
    persistentVolumeClaim:
      claimName: state-jobset-driver-0-0
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
  generateName: jobset-workers-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-jobset-workers-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: jobset-workers-0
    controller-uid: uid-of-job-jobset-workers-0
    job-name: jobset-workers-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
    trainhook.io/managed: "true"
  name: jobset-workers-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: jobset-workers-0
    uid: uid-of-job-jobset-workers-0
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    volumeMounts:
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
        nvidia.com/gpu: "1"
      requests:
        nvidia.com/gpu: "1"
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: jobset-workers-0-0
  initContainers:
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: workers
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
  - name: state
    persistentVolumeClaim:
      claimName: state-jobset-workers-0-0
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    jobset.sigs.k8s.io/job-index: "1"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
  generateName: jobset-workers-1-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-jobset-workers-1
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: jobset-workers-1
    controller-uid: uid-of-job-jobset-workers-1
    job-name: jobset-workers-1
    jobset.sigs.k8s.io/job-index: "1"
    jobset.sigs.k8s.io/jobset-name: jobset
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-jobset
    jobset.sigs.k8s.io/replicatedjob-name: workers
    jobset.sigs.k8s.io/replicatedjob-replicas: "2"
    trainhook.io/managed: "true"
  name: jobset-workers-1-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: jobset-workers-1
    uid: uid-of-job-jobset-workers-1
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    volumeMounts:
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
        nvidia.com/gpu: "1"
      requests:
        nvidia.com/gpu: "1"
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: jobset-workers-1-0
  initContainers:
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: workers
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
  - name: state
    persistentVolumeClaim:
      claimName: state-jobset-workers-1-0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: 0-0
    trainhook.io/job-kind: JobSet
    trainhook.io/job-name: jobset
    trainhook.io/managed: "true"
    trainhook.io/role: driver
    trainhook.io/template: state
  name: state-jobset-driver-0-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: jobset
    uid: uid-of-jobset-jobset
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
    trainhook.io/index: 0-0
    trainhook.io/job-kind: JobSet
    trainhook.io/job-name: jobset
    trainhook.io/managed: "true"
    trainhook.io/role: workers
    trainhook.io/template: state
  name: state-jobset-workers-0-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: jobset
    uid: uid-of-jobset-jobset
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
    trainhook.io/index: 1-0
    trainhook.io/job-kind: JobSet
    trainhook.io/job-name: jobset
    trainhook.io/managed: "true"
    trainhook.io/role: workers
    trainhook.io/template: state
  name: state-jobset-workers-1-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: jobset
    uid: uid-of-jobset-jobset
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
