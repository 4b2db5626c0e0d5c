apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  annotations:
    trainhook.io/pip-packages: horovod
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}],"claims":[{"metadata":{"name":"state"},"mountPath":"/state","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}}]}'
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  labels:
    team: vision
  name: mpi-v2
  namespace: release-1
spec:
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        metadata:
          labels:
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
            image: example.com/train:1
            name: mpi
            volumeMounts:
            - mountPath: /trainhook-pip
              name: trainhook-pip
            - mountPath: /state
              name: state
          initContainers:
          - args:
            - horovod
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
            image: example.com/train:1
            name: trainhook-pip
            volumeMounts:
            - mountPath: /trainhook-pip
              name: trainhook-pip
            - mountPath: /state
              name: state
          restartPolicy: OnFailure
          volumes:
          - emptyDir: {}
            name: trainhook-pip
          - name: state
            persistentVolumeClaim:
              claimName: state.unresolved.trainhook.io
    Worker:
      replicas: 1
      template:
        metadata:
          labels:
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
            image: example.com/train:1
            name: mpi
            volumeMounts:
            - mountPath: /trainhook-pip
              name: trainhook-pip
            - mountPath: /state
              name: state
          initContainers:
          - args:
            - horovod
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
            image: example.com/train:1
            name: trainhook-pip
            volumeMounts:
            - mountPath: /trainhook-pip
              name: trainhook-pip
            - mountPath: /state
              name: state
          volumes:
          - emptyDir: {}
            name: trainhook-pip
          - name: state
            persistentVolumeClaim:
              claimName: state.unresolved.trainhook.io
  runLauncherAsWorker: true
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    app: mpi-v2
  name: mpi-v2-launcher
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v2beta1
    controller: true
    kind: MPIJob
    name: mpi-v2
    uid: uid-of-mpijob-mpi-v2
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-mpi-v2-launcher
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-mpi-v2-launcher
        batch.kubernetes.io/job-name: mpi-v2-launcher
        controller-uid: uid-of-job-mpi-v2-launcher
        job-name: mpi-v2-launcher
        trainhook.io/managed: "true"
        training.kubeflow.org/job-name: mpi-v2
        training.kubeflow.org/job-role: launcher
        training.kubeflow.org/replica-index: "0"
    spec:
      containers:
      - env:
        - name: RUN
          value: $(job.name) $$(job.role) $$5
        - name: PYTHONUSERBASE
          value: /trainhook-pip
        - name: NCCL_SOCKET_IFNAME
          value: eth1
        image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: mpi
        resources: {}
        volumeMounts:
        - mountPath: /trainhook-pip
          name: trainhook-pip
        - mountPath: /state
          name: state
      dnsPolicy: ClusterFirst
      initContainers:
      - args:
        - horovod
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
        image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: trainhook-pip
        resources: {}
        volumeMounts:
        - mountPath: /trainhook-pip
          name: trainhook-pip
        - mountPath: /state
          name: state
      restartPolicy: OnFailure
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: trainhook-pip
      - name: state
        persistentVolumeClaim:
          claimName: state.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  generateName: mpi-v2-launcher-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-mpi-v2-launcher
    batch.kubernetes.io/job-name: mpi-v2-launcher
    controller-uid: uid-of-job-mpi-v2-launcher
    job-name: mpi-v2-launcher
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: mpi-v2
    training.kubeflow.org/job-role: launcher
    training.kubeflow.org/replica-index: "0"
  name: mpi-v2-launcher-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: mpi-v2-launcher
    uid: uid-of-job-mpi-v2-launcher
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: mpi
    resources: {}
    volumeMounts:
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - horovod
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
    - name: TRAINHOOK_ROLE
      value: launcher
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources: {}
    volumeMounts:
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: OnFailure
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
  - emptyDir: {}
    name: trainhook-pip
  - name: state
    persistentVolumeClaim:
      claimName: state-mpi-v2-launcher-0
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: mpi-v2
    training.kubeflow.org/job-role: worker
    training.kubeflow.org/replica-index: "1"
  name: mpi-v2-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v2beta1
    controller: true
    kind: MPIJob
    name: mpi-v2
    uid: uid-of-mpijob-mpi-v2
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: mpi
    resources: {}
    volumeMounts:
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - horovod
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
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: RANK
      value: "1"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    - name: WORLD_SIZE
      value: "2"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources: {}
    volumeMounts:
    - mountPath: /trainhook-pip
      name: trainhook-pip
    - mountPath: /state
      name: state
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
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
  - emptyDir: {}
    name: trainhook-pip
  - name: state
    persistentVolumeClaim:
      claimName: state-mpi-v2-worker-0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: "0"
    trainhook.io/job-kind: MPIJob
    trainhook.io/job-name: mpi-v2
    trainhook.io/managed: "true"
    trainhook.io/role: launcher
    trainhook.io/template: state
  name: state-mpi-v2-launcher-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v2beta1
    kind: MPIJob
    name: mpi-v2
    uid: uid-of-mpijob-mpi-v2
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
    trainhook.io/index: "0"
    trainhook.io/job-kind: MPIJob
    trainhook.io/job-name: mpi-v2
    trainhook.io/managed: "true"
    trainhook.io/role: worker
    trainhook.io/template: state
  name: state-mpi-v2-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v2beta1
    kind: MPIJob
    name: mpi-v2
    uid: uid-of-mpijob-mpi-v2
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
