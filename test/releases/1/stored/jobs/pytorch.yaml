apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}},{"defaults":[{"containers":[{"envFrom":[{"secretRef":{"name":"from-policy"}}],"resources":{"requests":{"cpu":"500m"}},"securityContext":{"capabilities":{"add":["SYS_NICE","IPC_LOCK"]}},"volumeMounts":[{"mountPath":"/etc//ca","name":"ca"}]}],"volumes":[{"configMap":{"name":"ca"},"name":"ca"}]}],"enforced":[{"containers":[{"securityContext":{"capabilities":{"drop":["NET_RAW","MKNOD"]}}}],"initContainers":[{"image":"example.com/agent:1","name":"agent","position":"First","restartPolicy":"Always"}]}],"kind":"ClusterTrainingPolicy","name":"hardened","onViolation":"Deny","priority":10}],"claims":[{"metadata":{"name":"corpus"},"mountPath":"/corpus","scope":"Job","spec":{"accessModes":["ReadWriteMany"],"resources":{"requests":{"storage":"1Ti"}},"storageClassName":"bulk"},"whenDeleted":"Retain"},{"metadata":{"name":"state"},"mountPath":"/state","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}},{"metadata":{"name":"scratch"},"mountPath":"/scratch","scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"},"targetJobs":["Worker"]}]}'
    trainhook.io/volume-claim-templates: |
      - metadata: {name: corpus}
        scope: Job
        whenDeleted: Retain
        mountPath: /corpus
        spec: {storageClassName: bulk, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Ti}}}
      - metadata: {name: state}
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - metadata: {name: scratch}
        scope: Pod
        targetJobs: [Worker]
        mountPath: /scratch
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  labels:
    profile: hardened
    team: vision
  name: pytorch
  namespace: release-1
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata:
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - image: example.com/proxy:1
            name: proxy
          - env:
            - name: RUN
              value: $(job.name) $$(job.role) $$5
            - name: NCCL_SOCKET_IFNAME
              value: eth1
            envFrom:
            - secretRef:
                name: from-policy
            image: example.com/train:1
            name: pytorch
            resources:
              requests:
                cpu: 500m
            securityContext:
              capabilities:
                add:
                - SYS_NICE
                - IPC_LOCK
                drop:
                - NET_RAW
                - MKNOD
            volumeMounts:
            - mountPath: /etc//ca
              name: ca
            - mountPath: /corpus
              name: corpus
            - mountPath: /state
              name: state
          initContainers:
          - image: example.com/agent:1
            name: agent
            restartPolicy: Always
            volumeMounts:
            - mountPath: /corpus
              name: corpus
            - mountPath: /state
              name: state
          volumes:
          - configMap:
              name: ca
            name: ca
          - name: corpus
            persistentVolumeClaim:
              claimName: corpus.unresolved.trainhook.io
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
            envFrom:
            - secretRef:
                name: from-policy
            image: example.com/train:1
            name: pytorch
            resources:
              requests:
                cpu: 500m
            securityContext:
              capabilities:
                add:
                - SYS_PTRACE
                - CHOWN
                drop:
                - NET_RAW
                - MKNOD
            volumeMounts:
            - mountPath: /etc/ca
              name: own-ca
            - mountPath: /etc//ca
              name: ca
            - mountPath: /corpus
              name: corpus
            - mountPath: /state
              name: state
            - mountPath: /scratch
              name: scratch
          initContainers:
          - image: example.com/agent:1
            name: agent
            restartPolicy: Always
            volumeMounts:
            - mountPath: /corpus
              name: corpus
            - mountPath: /state
              name: state
            - mountPath: /scratch
              name: scratch
          volumes:
          - name: own-ca
            secret:
              secretName: ca
          - configMap:
              name: ca
            name: ca
          - name: corpus
            persistentVolumeClaim:
              claimName: corpus.unresolved.trainhook.io
          - name: state
            persistentVolumeClaim:
              claimName: state.unresolved.trainhook.io
          - ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 1Gi
                  storageClassName: fast
            name: scratch
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: pytorch
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: master
  name: pytorch-master-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: PyTorchJob
    name: pytorch
    uid: uid-of-pytorchjob-pytorch
spec:
  containers:
  - env:
    - name: MASTER_ADDR
      value: pytorch-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "0"
    - name: PET_NODE_RANK
      value: "0"
    - name: PET_NNODES
      value: "2"
    image: example.com/proxy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: MASTER_ADDR
      value: pytorch-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "0"
    - name: PET_NODE_RANK
      value: "0"
    - name: PET_NNODES
      value: "2"
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: pytorch
    resources:
      requests:
        cpu: 500m
    securityContext:
      capabilities:
        add:
        - SYS_NICE
        - IPC_LOCK
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /etc//ca
      name: ca
    - mountPath: /corpus
      name: corpus
    - mountPath: /state
      name: state
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - env:
    - name: MASTER_ADDR
      value: pytorch-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "0"
    - name: PET_NODE_RANK
      value: "0"
    - name: PET_NNODES
      value: "2"
    - name: TRAINHOOK_ROLE
      value: master
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    image: example.com/agent:1
    imagePullPolicy: IfNotPresent
    name: agent
    resources: {}
    restartPolicy: Always
    volumeMounts:
    - mountPath: /corpus
      name: corpus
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
  - configMap:
      defaultMode: 420
      name: ca
    name: ca
  - name: corpus
    persistentVolumeClaim:
      claimName: corpus-pytorch
  - name: state
    persistentVolumeClaim:
      claimName: state-pytorch-master-0
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: pytorch
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: pytorch-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: PyTorchJob
    name: pytorch
    uid: uid-of-pytorchjob-pytorch
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: MASTER_ADDR
      value: pytorch-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "1"
    - name: PET_NODE_RANK
      value: "1"
    - name: PET_NNODES
      value: "2"
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: pytorch
    resources:
      requests:
        cpu: 500m
    securityContext:
      capabilities:
        add:
        - SYS_PTRACE
        - CHOWN
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /etc/ca
      name: own-ca
    - mountPath: /etc//ca
      name: ca
    - mountPath: /corpus
      name: corpus
    - mountPath: /state
      name: state
    - mountPath: /scratch
      name: scratch
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - env:
    - name: MASTER_ADDR
      value: pytorch-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "1"
    - name: PET_NODE_RANK
      value: "1"
    - name: PET_NNODES
      value: "2"
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    image: example.com/agent:1
    imagePullPolicy: IfNotPresent
    name: agent
    resources: {}
    restartPolicy: Always
    volumeMounts:
    - mountPath: /corpus
      name: corpus
    - mountPath: /state
      name: state
    - mountPath: /scratch
      name: scratch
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
  - name: own-ca
    secret:
      defaultMode: 420
      secretName: ca
  - configMap:
      defaultMode: 420
      name: ca
    name: ca
  - name: corpus
    persistentVolumeClaim:
      claimName: corpus-pytorch
  - name: state
    persistentVolumeClaim:
      claimName: state-pytorch-worker-0
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          storageClassName: fast
          volumeMode: Filesystem
    name: scratch
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/job-kind: PyTorchJob
    trainhook.io/job-name: pytorch
    trainhook.io/managed: "true"
    trainhook.io/template: corpus
  name: corpus-pytorch
  namespace: release-1
spec:
  accessModes:
  - ReadWriteMany
  resources:
    requests:
      storage: 1Ti
  storageClassName: bulk
  volumeMode: Filesystem
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: "0"
    trainhook.io/job-kind: PyTorchJob
    trainhook.io/job-name: pytorch
    trainhook.io/managed: "true"
    trainhook.io/role: master
    trainhook.io/template: state
  name: state-pytorch-master-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: pytorch
    uid: uid-of-pytorchjob-pytorch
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
    trainhook.io/job-kind: PyTorchJob
    trainhook.io/job-name: pytorch
    trainhook.io/managed: "true"
    trainhook.io/role: worker
    trainhook.io/template: state
  name: state-pytorch-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: pytorch
    uid: uid-of-pytorchjob-pytorch
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
