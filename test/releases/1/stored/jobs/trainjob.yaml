apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  annotations:
    trainhook.io/mounts: datasets:/data:ro
    trainhook.io/pip-packages: peft
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}},{"defaults":[{"containers":[{"envFrom":[{"secretRef":{"name":"from-policy"}}],"resources":{"requests":{"cpu":"500m"}},"securityContext":{"capabilities":{"add":["SYS_NICE","IPC_LOCK"]}},"volumeMounts":[{"mountPath":"/etc//ca","name":"ca"}]}],"volumes":[{"configMap":{"name":"ca"},"name":"ca"}]}],"enforced":[{"containers":[{"securityContext":{"capabilities":{"drop":["NET_RAW","MKNOD"]}}}],"initContainers":[{"image":"example.com/agent:1","name":"agent","position":"First","restartPolicy":"Always"}]}],"kind":"ClusterTrainingPolicy","name":"hardened","onViolation":"Deny","priority":10}],"claims":[{"metadata":{"name":"state"},"mountPath":"/state","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"},"targetJobs":["node"]}],"pods":{"dataset-initializer":{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"PYTHONUSERBASE","value":"/trainhook-pip"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"envFrom":[{"position":"First","secretRef":{"name":"from-policy"}}],"name":"dataset-initializer","securityContext":{"capabilities":{"add":["SYS_NICE","IPC_LOCK"],"drop":["NET_RAW","MKNOD"]}},"volumeMounts":[{"mountPath":"/etc//ca","name":"ca"},{"mountPath":"/data","name":"pvc-datasets","readOnly":true},{"mountPath":"/trainhook-pip","name":"trainhook-pip"}]}],"initContainers":[{"image":"example.com/agent:1","name":"agent","position":"First","restartPolicy":"Always","volumeMounts":[{"mountPath":"/data","name":"pvc-datasets","readOnly":true}]},{"args":["peft"],"command":["python3","-m","pip","install","--user","--no-cache-dir","--no-warn-script-location","--disable-pip-version-check"],"env":[{"name":"PYTHONUSERBASE","value":"/trainhook-pip"},{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"},{"name":"TMPDIR","value":"/trainhook-pip"},{"name":"PIP_BREAK_SYSTEM_PACKAGES","value":"1"}],"envFrom":[{"position":"First","secretRef":{"name":"from-policy"}}],"image":"example.com/initializer:1","name":"trainhook-pip","securityContext":{"capabilities":{"add":["SYS_NICE","IPC_LOCK"],"drop":["NET_RAW","MKNOD"]}},"volumeMounts":[{"mountPath":"/data","name":"pvc-datasets","readOnly":true},{"mountPath":"/trainhook-pip","name":"trainhook-pip"}]}],"metadata":{"labels":{"trainhook.io/managed":"true"}},"volumes":[{"configMap":{"name":"ca"},"name":"ca"},{"name":"pvc-datasets","persistentVolumeClaim":{"claimName":"datasets"}},{"emptyDir":{},"name":"trainhook-pip"}]},"node":{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"OUTPUT","value":"/out/$(job.name)/$$"},{"name":"PYTHONUSERBASE","value":"/trainhook-pip"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}],"envFrom":[{"position":"First","secretRef":{"name":"from-policy"}}],"name":"node","securityContext":{"capabilities":{"drop":["NET_RAW","MKNOD"]}},"volumeMounts":[{"mountPath":"/etc//ca","name":"ca"},{"mountPath":"/data","name":"pvc-datasets","readOnly":true},{"mountPath":"/trainhook-pip","name":"trainhook-pip"},{"mountPath":"/state","name":"state"}]}],"initContainers":[{"image":"example.com/agent:1","name":"agent","position":"First","restartPolicy":"Always","volumeMounts":[{"mountPath":"/data","name":"pvc-datasets","readOnly":true},{"mountPath":"/state","name":"state"}]},{"args":["peft"],"command":["python3","-m","pip","install","--user","--no-cache-dir","--no-warn-script-location","--disable-pip-version-check"],"env":[{"name":"PYTHONUSERBASE","value":"/trainhook-pip"},{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"},{"name":"OUTPUT","value":"/out/$(job.name)/$$"},{"name":"NCCL_SOCKET_IFNAME","value":"eth1"},{"name":"TMPDIR","value":"/trainhook-pip"},{"name":"PIP_BREAK_SYSTEM_PACKAGES","value":"1"}],"envFrom":[{"position":"First","secretRef":{"name":"from-policy"}},{"position":"First","secretRef":{"name":"from-runtime"}}],"image":"example.com/train:1","name":"trainhook-pip","resources":{"limits":{"memory":"8Gi"}},"securityContext":{"capabilities":{"add":["SYS_PTRACE"],"drop":["NET_RAW","MKNOD"]}},"volumeMounts":[{"mountPath":"/data","name":"pvc-datasets","readOnly":true},{"mountPath":"/trainhook-pip","name":"trainhook-pip"},{"mountPath":"/state","name":"state"}]}],"metadata":{"annotations":{"sidecar.istio.io/inject":"false"},"labels":{"example.com/rack":"any","trainhook.io/managed":"true"}},"nodeSelector":{"pool":"h100"},"tolerations":[{"key":"from-runtime","operator":"Exists"}],"volumes":[{"configMap":{"name":"ca"},"name":"ca"},{"name":"pvc-datasets","persistentVolumeClaim":{"claimName":"datasets"}},{"emptyDir":{},"name":"trainhook-pip"},{"name":"state","persistentVolumeClaim":{"claimName":"state.unresolved.trainhook.io"}}]}}}'
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [node]
        metadata: {labels: {example.com/rack: any}, annotations: {sidecar.istio.io/inject: "false"}}
        nodeSelector: {pool: h100}
        containers: [{env: [{name: OUTPUT, value: "/out/$(job.name)/$$"}]}]
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        targetJobs: [node]
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  labels:
    profile: hardened
    team: vision
  name: trainjob
  namespace: release-1
spec:
  runtimePatches:
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: dataset-initializer
            template:
              spec:
                template:
                  spec:
                    volumes:
                    - configMap:
                        name: ca
                      name: ca
                    - name: pvc-datasets
                      persistentVolumeClaim:
                        claimName: datasets
                    - emptyDir: {}
                      name: trainhook-pip
          - name: node
            template:
              spec:
                template:
                  spec:
                    nodeSelector:
                      pool: h100
                    tolerations:
                    - key: from-runtime
                      operator: Exists
                    volumes:
                    - configMap:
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
  runtimeRef:
    apiGroup: trainer.kubeflow.org
    kind: TrainingRuntime
    name: torch
  suspend: false
  trainer:
    numNodes: 2
    resourcesPerNode:
      limits:
        nvidia.com/gpu: "2"
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: trainjob
  namespace: release-1
  ownerReferences:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    controller: true
    kind: TrainJob
    name: trainjob
    uid: uid-of-trainjob-trainjob
spec:
  replicatedJobs:
  - name: dataset-initializer
    replicas: 1
    template:
      metadata:
        labels:
          trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          spec:
            containers:
            - image: example.com/initializer:1
              name: dataset-initializer
            restartPolicy: OnFailure
            volumes:
            - configMap:
                name: ca
              name: ca
            - name: pvc-datasets
              persistentVolumeClaim:
                claimName: datasets
            - emptyDir: {}
              name: trainhook-pip
  - name: node
    replicas: 1
    template:
      metadata:
        labels:
          trainer.kubeflow.org/trainjob-ancestor-step: trainer
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        template:
          spec:
            containers:
            - env:
              - name: PET_NNODES
                value: "2"
              - name: PET_NODE_RANK
                valueFrom:
                  fieldRef:
                    fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
              envFrom:
              - secretRef:
                  name: from-runtime
              image: example.com/train:1
              name: node
              resources:
                limits:
                  memory: 8Gi
                  nvidia.com/gpu: "2"
              securityContext:
                capabilities:
                  add:
                  - SYS_PTRACE
            nodeSelector:
              pool: h100
            restartPolicy: OnFailure
            tolerations:
            - key: from-runtime
              operator: Exists
            volumes:
            - configMap:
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
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer
  name: trainjob-dataset-initializer-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: trainjob
    uid: uid-of-jobset-trainjob
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-trainjob-dataset-initializer-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
        jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-trainjob-dataset-initializer-0
        batch.kubernetes.io/job-name: trainjob-dataset-initializer-0
        controller-uid: uid-of-job-trainjob-dataset-initializer-0
        job-name: trainjob-dataset-initializer-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
        jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    spec:
      containers:
      - image: example.com/initializer:1
        imagePullPolicy: IfNotPresent
        name: dataset-initializer
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: OnFailure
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
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  labels:
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainer.kubeflow.org/trainjob-ancestor-step: trainer
  name: trainjob-node-0
  namespace: release-1
  ownerReferences:
  - apiVersion: jobset.x-k8s.io/v1alpha2
    controller: true
    kind: JobSet
    name: trainjob
    uid: uid-of-jobset-trainjob
spec:
  backoffLimit: 6
  completionMode: Indexed
  completions: 2
  manualSelector: false
  parallelism: 2
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: uid-of-job-trainjob-node-0
  suspend: false
  template:
    metadata:
      annotations:
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
        jobset.sigs.k8s.io/replicatedjob-name: node
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
      labels:
        batch.kubernetes.io/controller-uid: uid-of-job-trainjob-node-0
        batch.kubernetes.io/job-name: trainjob-node-0
        controller-uid: uid-of-job-trainjob-node-0
        job-name: trainjob-node-0
        jobset.sigs.k8s.io/job-index: "0"
        jobset.sigs.k8s.io/jobset-name: trainjob
        jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
        jobset.sigs.k8s.io/replicatedjob-name: node
        jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    spec:
      containers:
      - env:
        - name: PET_NNODES
          value: "2"
        - name: PET_NODE_RANK
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
        envFrom:
        - secretRef:
            name: from-runtime
        image: example.com/train:1
        imagePullPolicy: IfNotPresent
        name: node
        resources:
          limits:
            memory: 8Gi
            nvidia.com/gpu: "2"
        securityContext:
          capabilities:
            add:
            - SYS_PTRACE
      dnsPolicy: ClusterFirst
      nodeSelector:
        pool: h100
      restartPolicy: OnFailure
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: from-runtime
        operator: Exists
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
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
  generateName: trainjob-dataset-initializer-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-dataset-initializer-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: trainjob-dataset-initializer-0
    controller-uid: uid-of-job-trainjob-dataset-initializer-0
    job-name: trainjob-dataset-initializer-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-dataset-initializer-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-dataset-initializer-0
    uid: uid-of-job-trainjob-dataset-initializer-0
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
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/initializer:1
    imagePullPolicy: IfNotPresent
    name: dataset-initializer
    resources: {}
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
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /trainhook-pip
      name: trainhook-pip
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: trainjob-dataset-initializer-0-0
  initContainers:
  - env:
    - name: TRAINHOOK_ROLE
      value: dataset-initializer
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "1"
    - name: WORLD_SIZE
      value: "1"
    image: example.com/agent:1
    imagePullPolicy: IfNotPresent
    name: agent
    resources: {}
    restartPolicy: Always
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
  - args:
    - peft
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
      value: dataset-initializer
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    - name: TRAINHOOK_NUM_NODES
      value: "1"
    - name: WORLD_SIZE
      value: "1"
    envFrom:
    - secretRef:
        name: from-policy
    image: example.com/initializer:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources: {}
    securityContext:
      capabilities:
        add:
        - SYS_NICE
        - IPC_LOCK
        drop:
        - NET_RAW
        - MKNOD
    volumeMounts:
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /trainhook-pip
      name: trainhook-pip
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
  - configMap:
      defaultMode: 420
      name: ca
    name: ca
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
  - emptyDir: {}
    name: trainhook-pip
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    sidecar.istio.io/inject: "false"
  generateName: trainjob-node-0-0-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-node-0
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: trainjob-node-0
    controller-uid: uid-of-job-trainjob-node-0
    example.com/rack: any
    job-name: trainjob-node-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-node-0-0-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-node-0
    uid: uid-of-job-trainjob-node-0
spec:
  containers:
  - env:
    - name: PET_NNODES
      value: "2"
    - name: PET_NODE_RANK
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: OUTPUT
      value: /out/$(job.name)/$$
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    envFrom:
    - secretRef:
        name: from-policy
    - secretRef:
        name: from-runtime
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: node
    resources:
      limits:
        memory: 8Gi
        nvidia.com/gpu: "2"
      requests:
        memory: 8Gi
        nvidia.com/gpu: "2"
    securityContext:
      capabilities:
        add:
        - SYS_PTRACE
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
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: trainjob-node-0-0
  initContainers:
  - env:
    - name: PET_NNODES
      value: "2"
    - name: PET_NODE_RANK
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: node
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
    - peft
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
    - name: OUTPUT
      value: /out/$(job.name)/$$
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TMPDIR
      value: /trainhook-pip
    - name: PIP_BREAK_SYSTEM_PACKAGES
      value: "1"
    - name: PET_NNODES
      value: "2"
    - name: PET_NODE_RANK
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
    - name: TRAINHOOK_ROLE
      value: node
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
    - secretRef:
        name: from-runtime
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources:
      limits:
        memory: 8Gi
      requests:
        memory: 8Gi
    securityContext:
      capabilities:
        add:
        - SYS_PTRACE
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
  nodeSelector:
    pool: h100
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: OnFailure
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: from-runtime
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
      claimName: state-trainjob-node-0-0
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "1"
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    sidecar.istio.io/inject: "false"
  generateName: trainjob-node-0-1-
  labels:
    batch.kubernetes.io/controller-uid: uid-of-job-trainjob-node-0
    batch.kubernetes.io/job-completion-index: "1"
    batch.kubernetes.io/job-name: trainjob-node-0
    controller-uid: uid-of-job-trainjob-node-0
    example.com/rack: any
    job-name: trainjob-node-0
    jobset.sigs.k8s.io/job-index: "0"
    jobset.sigs.k8s.io/jobset-name: trainjob
    jobset.sigs.k8s.io/jobset-uid: uid-of-jobset-trainjob
    jobset.sigs.k8s.io/replicatedjob-name: node
    jobset.sigs.k8s.io/replicatedjob-replicas: "1"
    trainhook.io/managed: "true"
  name: trainjob-node-0-1-xxxxx
  namespace: release-1
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: trainjob-node-0
    uid: uid-of-job-trainjob-node-0
spec:
  containers:
  - env:
    - name: PET_NNODES
      value: "2"
    - name: PET_NODE_RANK
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: OUTPUT
      value: /out/$(job.name)/$$
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    envFrom:
    - secretRef:
        name: from-policy
    - secretRef:
        name: from-runtime
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: node
    resources:
      limits:
        memory: 8Gi
        nvidia.com/gpu: "2"
      requests:
        memory: 8Gi
        nvidia.com/gpu: "2"
    securityContext:
      capabilities:
        add:
        - SYS_PTRACE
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
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: trainjob-node-0-1
  initContainers:
  - env:
    - name: PET_NNODES
      value: "2"
    - name: PET_NODE_RANK
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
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
    - peft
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
    - name: OUTPUT
      value: /out/$(job.name)/$$
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TMPDIR
      value: /trainhook-pip
    - name: PIP_BREAK_SYSTEM_PACKAGES
      value: "1"
    - name: PET_NNODES
      value: "2"
    - name: PET_NODE_RANK
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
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
    envFrom:
    - secretRef:
        name: from-policy
    - secretRef:
        name: from-runtime
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: trainhook-pip
    resources:
      limits:
        memory: 8Gi
      requests:
        memory: 8Gi
    securityContext:
      capabilities:
        add:
        - SYS_PTRACE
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
  nodeSelector:
    pool: h100
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: OnFailure
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: from-runtime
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
      claimName: state-trainjob-node-0-1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/index: 0-0
    trainhook.io/job-kind: TrainJob
    trainhook.io/job-name: trainjob
    trainhook.io/managed: "true"
    trainhook.io/role: node
    trainhook.io/template: state
  name: state-trainjob-node-0-0
  namespace: release-1
  ownerReferences:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    name: trainjob
    uid: uid-of-trainjob-trainjob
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
    trainhook.io/index: 0-1
    trainhook.io/job-kind: TrainJob
    trainhook.io/job-name: trainjob
    trainhook.io/managed: "true"
    trainhook.io/role: node
    trainhook.io/template: state
  name: state-trainjob-node-0-1
  namespace: release-1
  ownerReferences:
  - apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    name: trainjob
    uid: uid-of-trainjob-trainjob
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
