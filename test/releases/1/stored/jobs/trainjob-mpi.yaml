apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}],"pods":{"launcher":{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"name":"node"}],"metadata":{"annotations":{"trainhook.io/rank-env":"node"},"labels":{"trainhook.io/managed":"true"}}},"node":{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"name":"node"}],"metadata":{"annotations":{"trainhook.io/rank-env":"node"},"labels":{"trainhook.io/managed":"true"}}}},"launcherIsRanked":true}'
    trainhook.io/rank-env: node
  labels:
    team: vision
  name: trainjob-mpi
  namespace: release-1
spec:
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: TrainingRuntime
    name: mpi
  suspend: false
  trainer:
    numNodes: 2
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: trainjob-mpi
  namespace: release-1
  ownerReferences:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    controller: true
    kind: TrainJob
    name: trainjob-mpi
    uid: uid-of-trainjob-trainjob-mpi
spec:
  replicatedJobs:
  - name: launcher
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
            containers:
            - image: example.com/train:1
              name: node
            restartPolicy: OnFailure
  - name: node
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          spec:
            containers:
            - env: []
              image: example.com/train:1
              name: node
            restartPolicy: OnFailure
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: launcher
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: launcher
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainer.kubeflow.org/trainjob-ancestor-step: trainer
  name: trainjob-mpi-launcher-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: trainjob-mpi
    uid: uid-of-jobset-trainjob-mpi
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-trainjob-mpi-launcher-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-mpi
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
        jobset.sigs.k8s.io/replicatedjob-name: launcher
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-trainjob-mpi-launcher-0
        batch.kubernetes.io/job-name: trainjob-mpi-launcher-0
        controller-uid: uid-of-job-trainjob-mpi-launcher-0
        job-name: trainjob-mpi-launcher-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-mpi
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
        jobset.sigs.k8s.io/replicatedjob-name: launcher
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    spec:
      containers:
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: node
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: OnFailure
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  name: trainjob-mpi-node-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: trainjob-mpi
    uid: uid-of-jobset-trainjob-mpi
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-trainjob-mpi-node-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-mpi
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
        jobset.sigs.k8s.io/replicatedjob-name: node
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-trainjob-mpi-node-0
        batch.kubernetes.io/job-name: trainjob-mpi-node-0
        controller-uid: uid-of-job-trainjob-mpi-node-0
        job-name: trainjob-mpi-node-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob-mpi
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
        jobset.sigs.k8s.io/replicatedjob-name: node
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    spec:
      containers:
      - image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: node
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: OnFailure
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: launcher
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/rank-env: node
  generateName: trainjob-mpi-launcher-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-mpi-launcher-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: trainjob-mpi-launcher-0
    controller-uid: uid-of-job-trainjob-mpi-launcher-0
    job-name: trainjob-mpi-launcher-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: launcher
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-mpi-launcher-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-mpi-launcher-0
    uid: uid-of-job-trainjob-mpi-launcher-0
spec:
  containers:
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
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
    name: node
    resources: {}
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: trainjob-mpi-launcher-0-0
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
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/rank-env: node
  generateName: trainjob-mpi-node-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-mpi-node-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: trainjob-mpi-node-0
    controller-uid: uid-of-job-trainjob-mpi-node-0
    job-name: trainjob-mpi-node-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob-mpi
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob-mpi
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-mpi-node-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-mpi-node-0
    uid: uid-of-job-trainjob-mpi-node-0
spec:
  containers:
  - env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TRAINHOOK_ROLE
      value: node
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
    name: node
    resources: {}
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: trainjob-mpi-node-0-0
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
