apiVersion: kubeflow.org/v1
kind: MPIJob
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
  name: mpi-v1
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
            - name: NCCL_SOCKET_IFNAME
              value: eth1
            image: example.com/train:1
            name: mpi
            volumeMounts:
            - mountPath: /state
              name: state
          volumes:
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
            - name: NCCL_SOCKET_IFNAME
              value: eth1
            image: example.com/proxy:1
            name: proxy
            volumeMounts:
            - mountPath: /state
              name: state
          - image: example.com/train:1
            name: mpi
            resources:
              limits:
                nvidia.com/gpu: 1
          initContainers:
          - image: example.com/fetch:1
            name: fetch
            volumeMounts:
            - mountPath: /state
              name: state
          volumes:
          - name: state
            persistentVolumeClaim:
              claimName: state.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: mpi-v1
    training.kubeflow.org/replica-type: launcher
  name: mpi-v1-launcher
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: MPIJob
    name: mpi-v1
    uid: uid-of-mpijob-mpi-v1
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: mpi
    resources: {}
    volumeMounts:
    - mountPath: /state
      name: state
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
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
  - name: state
    persistentVolumeClaim:
      claimName: state-mpi-v1-launcher-0
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: mpi-v1
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: mpi-v1-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: MPIJob
    name: mpi-v1
    uid: uid-of-mpijob-mpi-v1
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
    name: mpi
    resources:
      limits:
        nvidia.com/gpu: "1"
      requests:
        nvidia.com/gpu: "1"
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - env:
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "1"
    - name: WORLD_SIZE
      value: "1"
    image: example.com/fetch:1
    imagePullPolicy: IfNotPresent
    name: fetch
    resources: {}
    volumeMounts:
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
  - name: state
    persistentVolumeClaim:
      claimName: state-mpi-v1-worker-0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: "0"
    trainhook.io/job-kind: MPIJob
    trainhook.io/job-name: mpi-v1
    trainhook.io/managed: "true"
    trainhook.io/role: launcher
    trainhook.io/template: state
  name: state-mpi-v1-launcher-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: mpi-v1
    uid: uid-of-mpijob-mpi-v1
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
    trainhook.io/job-name: mpi-v1
    trainhook.io/managed: "true"
    trainhook.io/role: worker
    trainhook.io/template: state
  name: state-mpi-v1-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: mpi-v1
    uid: uid-of-mpijob-mpi-v1
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
