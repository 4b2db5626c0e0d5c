apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}},{"defaults":[{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["east"]}]}]}}},"hostIPC":true,"imagePullSecrets":[{"name":"registry"}],"metadata":{"annotations":{"example.com/run":"$(job.namespace)"},"labels":{"cost-center":"speech"}},"nodeSelector":{"pool":"a100"},"priorityClassName":"training","runtimeClassName":"nvidia","schedulerName":"gangs","schedulingGates":[{"name":"example.com/quota"}],"serviceAccountName":"trainer","terminationGracePeriodSeconds":120,"tolerations":[{"effect":"NoExecute","key":"spot","operator":"Exists","tolerationSeconds":60}]},{"containers":[{"args":["$(main.image)"],"command":["run"],"imagePullPolicy":"Always","name":"*","workingDir":"/work"}],"targetJobs":["Worker","node"]}],"enforced":[{"containers":[{"env":[{"name":"LOG_LEVEL","value":"info"}]}],"securityContext":{"appArmorProfile":{"type":"RuntimeDefault"},"runAsUser":1000}}],"kind":"TrainingPolicy","name":"speech","namespace":"release-1","onViolation":"Warn","priority":-5,"rules":{"requiredLimits":["memory"]},"volumeClaimTemplates":[{"metadata":{"annotations":{"example.com/run":"$(job.name)"},"labels":{"tier":"cache"},"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"fast"},"targetJobs":["Worker","node"]}]}],"claims":[{"metadata":{"annotations":{"example.com/run":"$(job.name)"},"labels":{"tier":"cache"},"name":"cache"},"mountPath":"/cache","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"storageClassName":"fast"},"targetJobs":["Worker","node"]}],"pods":{"evaluator":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["east"]}]}]}}},"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"LOG_LEVEL","value":"info"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"name":"proxy"}],"hostIPC":true,"imagePullSecrets":[{"name":"registry"}],"metadata":{"annotations":{"example.com/run":"$(job.namespace)"},"labels":{"cost-center":"speech","trainhook.io/managed":"true"}},"nodeSelector":{"pool":"a100"},"priorityClassName":"training","runtimeClassName":"nvidia","schedulerName":"gangs","schedulingGates":[{"name":"example.com/quota"}],"securityContext":{"appArmorProfile":{"type":"RuntimeDefault"},"runAsUser":1000},"serviceAccountName":"trainer","terminationGracePeriodSeconds":120,"tolerations":[{"effect":"NoExecute","key":"spot","operator":"Exists","tolerationSeconds":60}]},"node":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["east"]}]}]}}},"containers":[{"args":["$(main.image)"],"command":["run"],"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"LOG_LEVEL","value":"info"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"imagePullPolicy":"Always","name":"node","volumeMounts":[{"mountPath":"/cache","name":"cache"}],"workingDir":"/work"}],"hostIPC":true,"imagePullSecrets":[{"name":"registry"}],"metadata":{"annotations":{"example.com/run":"$(job.namespace)"},"labels":{"cost-center":"speech","trainhook.io/managed":"true"}},"nodeSelector":{"pool":"a100"},"priorityClassName":"training","runtimeClassName":"nvidia","schedulerName":"gangs","schedulingGates":[{"name":"example.com/quota"}],"securityContext":{"appArmorProfile":{"type":"RuntimeDefault"},"runAsUser":1000},"serviceAccountName":"trainer","terminationGracePeriodSeconds":120,"tolerations":[{"effect":"NoExecute","key":"spot","operator":"Exists","tolerationSeconds":60}],"volumes":[{"name":"cache","persistentVolumeClaim":{"claimName":"cache.unresolved.trainhook.io"}}]}}}'
  labels:
    team: speech
  name: trainjob-sidecar
  namespace: release-1
spec:
  runtimePatches:
  - manager: example.com/author
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    tolerations:
                    - key: from-author
                      operator: Exists
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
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
                    imagePullSecrets:
                    - name: registry
                    nodeSelector:
                      pool: a100
                    schedulingGates:
                    - name: example.com/quota
                    serviceAccountName: trainer
                    tolerations:
                    - effect: NoExecute
                      key: spot
                      operator: Exists
                      tolerationSeconds: 60
                    - key: from-author
                      operator: Exists
                    volumes:
                    - name: cache
                      persistentVolumeClaim:
                        claimName: cache.unresolved.trainhook.io
          - name: evaluator
            template:
              spec:
                template:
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
                    imagePullSecrets:
                    - name: registry
                    nodeSelector:
                      pool: a100
                    schedulingGates:
                    - name: example.com/quota
                    serviceAccountName: trainer
                    tolerations:
                    - effect: NoExecute
                      key: spot
                      operator: Exists
                      tolerationSeconds: 60
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: TrainingRuntime
    name: sidecar-first
  suspend: false
  trainer:
    numNodes: 1
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: trainjob-sidecar
  namespace: release-1
  ownerReferences:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    controller: true
    kind: TrainJob
    name: trainjob-sidecar
    uid: uid-of-trainjob-trainjob-sidecar
spec:
  replicatedJobs:
  - name: node
    replicas: 1
    template:
      metadata:
        labels:
          trainer.kubeflow.org/trainjob-ancestor-step: trainer
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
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
            - env: []
              image: example.com/train:1
              name: node
            imagePullSecrets:
            - name: registry
            nodeSelector:
              pool: a100
            restartPolicy: OnFailure
            schedulingGates:
            - name: example.com/quota
            serviceAccountName: trainer
            tolerations:
            - effect: NoExecute
              key: spot
              operator: Exists
              tolerationSeconds: 60
            - key: from-author
              operator: Exists
            volumes:
            - name: cache
              persistentVolumeClaim:
                claimName: cache.unresolved.trainhook.io
  - name: evaluator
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
            - image: example.com/proxy:1
              name: proxy
            - image: example.com/train:1
              name: train
              resources:
                limits:
                  nvidia.com/gpu: 1
            imagePullSecrets:
            - name: registry
            nodeSelector:
              pool: a100
            restartPolicy: OnFailure
            schedulingGates:
            - name: example.com/quota
            serviceAccountName: trainer
            tolerations:
            - effect: NoExecute
              key: spot
              operator: Exists
              tolerationSeconds: 60
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: evaluator
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: evaluator
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  name: trainjob-sidecar-evaluator-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: trainjob-sidecar
    uid: uid-of-jobset-trainjob-sidecar
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-trainjob-sidecar-evaluator-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
        jobset.sigs.k8s.io/replicatedjob-name: evaluator
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
        kubectl.kubernetes.io/default-container: train
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-trainjob-sidecar-evaluator-0
        batch.kubernetes.io/job-name: trainjob-sidecar-evaluator-0
        controller-uid: uid-of-job-trainjob-sidecar-evaluator-0
        job-name: trainjob-sidecar-evaluator-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
        jobset.sigs.k8s.io/replicatedjob-name: evaluator
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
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
      - image: example.com/proxy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: train
        resources:
          limits:
            nvidia.com/gpu: "1"
      dnsPolicy: ClusterFirst
      imagePullSecrets:
      - name: registry
      nodeSelector:
        pool: a100
      restartPolicy: OnFailure
      schedulerName: default-scheduler
      schedulingGates:
      - name: example.com/quota
      securityContext: {}
      serviceAccount: trainer
      serviceAccountName: trainer
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoExecute
        key: spot
        operator: Exists
        tolerationSeconds: 60
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainer.kubeflow.org/trainjob-ancestor-step: trainer
  name: trainjob-sidecar-node-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: trainjob-sidecar
    uid: uid-of-jobset-trainjob-sidecar
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-trainjob-sidecar-node-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
        jobset.sigs.k8s.io/replicatedjob-name: node
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-trainjob-sidecar-node-0
        batch.kubernetes.io/job-name: trainjob-sidecar-node-0
        controller-uid: uid-of-job-trainjob-sidecar-node-0
        job-name: trainjob-sidecar-node-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
        jobset.sigs.k8s.io/replicatedjob-name: node
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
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
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: node
        resources: {}
      dnsPolicy: ClusterFirst
      imagePullSecrets:
      - name: registry
      nodeSelector:
        pool: a100
      restartPolicy: OnFailure
      schedulerName: default-scheduler
      schedulingGates:
      - name: example.com/quota
      securityContext: {}
      serviceAccount: trainer
      serviceAccountName: trainer
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoExecute
        key: spot
        operator: Exists
        tolerationSeconds: 60
      - key: from-author
        operator: Exists
      volumes:
      - name: cache
        persistentVolumeClaim:
          claimName: cache.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    example.com/run: $(job.namespace)
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: evaluator
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    kubectl.kubernetes.io/default-container: train
  generateName: trainjob-sidecar-evaluator-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-sidecar-evaluator-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: trainjob-sidecar-evaluator-0
    controller-uid: uid-of-job-trainjob-sidecar-evaluator-0
    cost-center: speech
    job-name: trainjob-sidecar-evaluator-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: evaluator
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-sidecar-evaluator-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-sidecar-evaluator-0
    uid: uid-of-job-trainjob-sidecar-evaluator-0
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
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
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
  hostIPC: true
  hostname: trainjob-sidecar-evaluator-0-0
  imagePullSecrets:
  - name: registry
  nodeSelector:
    pool: a100
  preemptionPolicy: PreemptLowerPriority
  priority: 1000
  priorityClassName: training
  restartPolicy: OnFailure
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
    batch.kubernetes.io/job-completion-index: "0"
    example.com/run: $(job.namespace)
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  generateName: trainjob-sidecar-node-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-sidecar-node-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: trainjob-sidecar-node-0
    controller-uid: uid-of-job-trainjob-sidecar-node-0
    cost-center: speech
    job-name: trainjob-sidecar-node-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-sidecar
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-sidecar
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-sidecar-node-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-sidecar-node-0
    uid: uid-of-job-trainjob-sidecar-node-0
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
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: LOG_LEVEL
      value: info
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    image: example.com/train:1
    imagePullPolicy: Always
    name: node
    resources: {}
    volumeMounts:
    - mountPath: /cache
      name: cache
    workingDir: /work
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostIPC: true
  hostname: trainjob-sidecar-node-0-0
  imagePullSecrets:
  - name: registry
  nodeSelector:
    pool: a100
  preemptionPolicy: PreemptLowerPriority
  priority: 1000
  priorityClassName: training
  restartPolicy: OnFailure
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
  - key: from-author
    operator: Exists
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
      claimName: cache-trainjob-sidecar-node-0-0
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
    trainhook.io/index: 0-0
    trainhook.io/job-kind: TrainJob
    trainhook.io/job-name: trainjob-sidecar
    trainhook.io/managed: "true"
    trainhook.io/role: node
    trainhook.io/template: cache
  name: cache-trainjob-sidecar-node-0-0
  namespace: release-1
  ownerReferences:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    name: trainjob-sidecar
    uid: uid-of-trainjob-trainjob-sidecar
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
  storageClassName: fast
  volumeMode: Filesystem
