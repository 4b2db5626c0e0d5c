apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}},{"defaults":[{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["east"]}]}]}}},"hostIPC":true,"imagePullSecrets":[{"name":"registry"}],"metadata":{"annotations":{"example.com/run":"$(job.namespace)"},"labels":{"cost-center":"speech"}},"nodeSelector":{"pool":"a100"},"priorityClassName":"training","runtimeClassName":"nvidia","schedulerName":"gangs","schedulingGates":[{"name":"example.com/quota"}],"serviceAccountName":"trainer","terminationGracePeriodSeconds":120,"tolerations":[{"effect":"NoExecute","key":"spot","operator":"Exists","tolerationSeconds":60}]},{"containers":[{"args":["$(main.image)"],"command":["run"],"imagePullPolicy":"Always","name":"*","workingDir":"/work"}],"targetJobs":["Worker","node"]}],"enforced":[{"containers":[{"env":[{"name":"LOG_LEVEL","value":"info"}]}],"securityContext":{"appArmorProfile":{"type":"RuntimeDefault"},"runAsUser":1000}}],"kind":"TrainingPolicy","name":"speech","namespace":"release-1","onViolation":"Warn","priority":-5,"rules":{"requiredLimits":["memory"]},"volumeClaimTemplates":[{"metadata":{"annotations":{"example.com/run":"$(job.name)"},"labels":{"tier":"cache"},"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"fast"},"targetJobs":["Worker","node"]}]}],"claims":[{"metadata":{"annotations":{"example.com/run":"$(job.name)"},"labels":{"tier":"cache"},"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"fast"},"targetJobs":["Worker","node"]}]}'
  labels:
    team: speech
  name: xgboost
  namespace: release-1
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata:
          annotations:
            example.com/run: $(job.namespace)
          labels:
            cost-center: speech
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
            - name: LOG_LEVEL
              value: debug
            - name: RUN
              value: $(job.name) $$(job.role) $$5
            - name: NCCL_SOCKET_IFNAME
              value: eth1
            image: example.com/train:1
            name: xgboost
          hostIPC: true
          imagePullSecrets:
          - name: registry
          nodeSelector:
            pool: a100
          priorityClassName: training
          runtimeClassName: nvidia
          schedulerName: gangs
          schedulingGates:
          - name: example.com/quota
          securityContext:
            appArmorProfile:
              type: RuntimeDefault
            runAsUser: 1000
          serviceAccountName: trainer
          terminationGracePeriodSeconds: 120
          tolerations:
          - effect: NoExecute
            key: spot
            operator: Exists
            tolerationSeconds: 60
    Worker:
      replicas: 1
      template:
        metadata:
          annotations:
            example.com/run: $(job.namespace)
          labels:
            cost-center: speech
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
          - args:
            - $(main.image)
            command:
            - run
            env:
            - name: RUN
              value: $(job.name) $$(job.role) $$5
            - name: LOG_LEVEL
              value: info
            - name: NCCL_SOCKET_IFNAME
              value: eth1
            image: example.com/train:1
            imagePullPolicy: Always
            name: xgboost
            volumeMounts:
            - mountPath: /cache
              name: cache
            workingDir: /work
          hostIPC: true
          imagePullSecrets:
          - name: registry
          initContainers:
          - image: example.com/fetch:1
            name: fetch
            volumeMounts:
            - mountPath: /cache
              name: cache
          nodeSelector:
            pool: a100
          priorityClassName: training
          runtimeClassName: nvidia
          schedulerName: gangs
          schedulingGates:
          - name: example.com/quota
          securityContext:
            appArmorProfile:
              type: RuntimeDefault
            runAsUser: 1000
          serviceAccountName: trainer
          terminationGracePeriodSeconds: 120
          tolerations:
          - effect: NoExecute
            key: spot
            operator: Exists
            tolerationSeconds: 60
          volumes:
          - name: cache
            persistentVolumeClaim:
              claimName: cache.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.com/run: $(job.namespace)
  labels:
    cost-center: speech
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: xgboost
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: master
  name: xgboost-master-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: XGBoostJob
    name: xgboost
    uid: uid-of-xgboostjob-xgboost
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
    - name: LOG_LEVEL
      value: debug
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: MASTER_ADDR
      value: xgboost-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "0"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: xgboost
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
  restartPolicy: Always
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
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.com/run: $(job.namespace)
  labels:
    cost-center: speech
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: xgboost
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: xgboost-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: XGBoostJob
    name: xgboost
    uid: uid-of-xgboostjob-xgboost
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
  - args:
    - $(main.image)
    command:
    - run
    env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: LOG_LEVEL
      value: info
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: MASTER_ADDR
      value: xgboost-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "1"
    image: example.com/train:1
    imagePullPolicy: Always
    name: xgboost
    resources: {}
    volumeMounts:
    - mountPath: /cache
      name: cache
    workingDir: /work
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostIPC: true
  imagePullSecrets:
  - name: registry
  initContainers:
  - env:
    - name: MASTER_ADDR
      value: xgboost-master-0
    - name: MASTER_PORT
      value: "23456"
    - name: WORLD_SIZE
      value: "2"
    - name: RANK
      value: "1"
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: TRAINHOOK_NUM_NODES
      value: "2"
    image: example.com/fetch:1
    imagePullPolicy: IfNotPresent
    name: fetch
    resources: {}
    volumeMounts:
    - mountPath: /cache
      name: cache
  nodeSelector:
    pool: a100
  preemptionPolicy: PreemptLowerPriority
  priority: 1000
  priorityClassName: training
  restartPolicy: Always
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
  - name: cache
    persistentVolumeClaim:
      claimName: cache-xgboost-worker-0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    example.com/run: $(job.name)
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    tier: cache
    trainhook.io/index: "0"
    trainhook.io/job-kind: XGBoostJob
    trainhook.io/job-name: xgboost
    trainhook.io/managed: "true"
    trainhook.io/role: worker
    trainhook.io/template: cache
  name: cache-xgboost-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: xgboost
    uid: uid-of-xgboostjob-xgboost
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
  storageClassName: fast
  volumeMode: Filesystem
