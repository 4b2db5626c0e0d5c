apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  annotations:
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}],"claims":[{"metadata":{"annotations":{"example.com/run":"$(job.name)"},"name":"logs"},"mountPath":"/logs/$(job.name)","scope":"Job","spec":{"accessModes":["ReadWriteMany"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"bulk"}}]}'
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: fetch
          image: example.com/fetch:1
          args: ["$(job.labels.team)", "$(job.labels.absent)", "$(main.limits.cpu)", "$$(job.kind)", "$$$$"]
          env: [{name: SHARD, value: "$(job.name)-$(RANK)"}]
    trainhook.io/volume-claim-templates: |
      - metadata: {name: logs, annotations: {example.com/run: $(job.name)}}
        scope: Job
        mountPath: /logs/$(job.name)
        spec: {storageClassName: bulk, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
  labels:
    team: vision
  name: tensorflow
  namespace: release-1
spec:
  tfReplicaSpecs:
    Chief:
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
            name: tensorflow
            volumeMounts:
            - mountPath: /logs/$(job.name)
              name: logs
          initContainers:
          - args:
            - $(job.labels.team)
            - $(job.labels.absent)
            - $(main.limits.cpu)
            - $$(job.kind)
            - $$$$
            env:
            - name: SHARD
              value: $(job.name)-$(RANK)
            image: example.com/fetch:1
            name: fetch
            volumeMounts:
            - mountPath: /logs/$(job.name)
              name: logs
          volumes:
          - name: logs
            persistentVolumeClaim:
              claimName: logs.unresolved.trainhook.io
    PS:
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
            name: tensorflow
            volumeMounts:
            - mountPath: /logs/$(job.name)
              name: logs
          initContainers:
          - args:
            - $(job.labels.team)
            - $(job.labels.absent)
            - $(main.limits.cpu)
            - $$(job.kind)
            - $$$$
            env:
            - name: SHARD
              value: $(job.name)-$(RANK)
            image: example.com/fetch:1
            name: fetch
            volumeMounts:
            - mountPath: /logs/$(job.name)
              name: logs
          volumes:
          - name: logs
            persistentVolumeClaim:
              claimName: logs.unresolved.trainhook.io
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
            image: example.com/train:1
            name: tensorflow
            volumeMounts:
            - mountPath: /logs/$(job.name)
              name: logs
          initContainers:
          - args:
            - $(job.labels.team)
            - $(job.labels.absent)
            - $(main.limits.cpu)
            - $$(job.kind)
            - $$$$
            env:
            - name: SHARD
              value: $(job.name)-$(RANK)
            image: example.com/fetch:1
            name: fetch
            volumeMounts:
            - mountPath: /logs/$(job.name)
              name: logs
          volumes:
          - name: logs
            persistentVolumeClaim:
              claimName: logs.unresolved.trainhook.io
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: tensorflow
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: chief
  name: tensorflow-chief-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: TFJob
    name: tensorflow
    uid: uid-of-tfjob-tensorflow
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TF_CONFIG
      value: '{"cluster":{"chief":["tensorflow-chief-0:2222"],"ps":["tensorflow-ps-0:2222"],"worker":["tensorflow-worker-0:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: tensorflow
    resources: {}
    volumeMounts:
    - mountPath: /logs/$(job.name)
      name: logs
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - $(job.labels.team)
    - $(job.labels.absent)
    - $(main.limits.cpu)
    - $$(job.kind)
    - $$$$
    env:
    - name: RANK
      value: "0"
    - name: SHARD
      value: $(job.name)-$(RANK)
    - name: TF_CONFIG
      value: '{"cluster":{"chief":["tensorflow-chief-0:2222"],"ps":["tensorflow-ps-0:2222"],"worker":["tensorflow-worker-0:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
    - name: TRAINHOOK_ROLE
      value: chief
    - name: TRAINHOOK_NODE_RANK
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
    - mountPath: /logs/$(job.name)
      name: logs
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
  - name: logs
    persistentVolumeClaim:
      claimName: logs-tensorflow
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: tensorflow
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: ps
  name: tensorflow-ps-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: TFJob
    name: tensorflow
    uid: uid-of-tfjob-tensorflow
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TF_CONFIG
      value: '{"cluster":{"chief":["tensorflow-chief-0:2222"],"ps":["tensorflow-ps-0:2222"],"worker":["tensorflow-worker-0:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: tensorflow
    resources: {}
    volumeMounts:
    - mountPath: /logs/$(job.name)
      name: logs
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - $(job.labels.team)
    - $(job.labels.absent)
    - $(main.limits.cpu)
    - $$(job.kind)
    - $$$$
    env:
    - name: SHARD
      value: $(job.name)-$(RANK)
    - name: TF_CONFIG
      value: '{"cluster":{"chief":["tensorflow-chief-0:2222"],"ps":["tensorflow-ps-0:2222"],"worker":["tensorflow-worker-0:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
    - name: TRAINHOOK_ROLE
      value: ps
    image: example.com/fetch:1
    imagePullPolicy: IfNotPresent
    name: fetch
    resources: {}
    volumeMounts:
    - mountPath: /logs/$(job.name)
      name: logs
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
  - name: logs
    persistentVolumeClaim:
      claimName: logs-tensorflow
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: tensorflow
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: tensorflow-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: TFJob
    name: tensorflow
    uid: uid-of-tfjob-tensorflow
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TF_CONFIG
      value: '{"cluster":{"chief":["tensorflow-chief-0:2222"],"ps":["tensorflow-ps-0:2222"],"worker":["tensorflow-worker-0:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: tensorflow
    resources: {}
    volumeMounts:
    - mountPath: /logs/$(job.name)
      name: logs
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - $(job.labels.team)
    - $(job.labels.absent)
    - $(main.limits.cpu)
    - $$(job.kind)
    - $$$$
    env:
    - name: RANK
      value: "1"
    - name: SHARD
      value: $(job.name)-$(RANK)
    - name: TF_CONFIG
      value: '{"cluster":{"chief":["tensorflow-chief-0:2222"],"ps":["tensorflow-ps-0:2222"],"worker":["tensorflow-worker-0:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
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
    - mountPath: /logs/$(job.name)
      name: logs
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
  - name: logs
    persistentVolumeClaim:
      claimName: logs-tensorflow
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    example.com/run: $(job.name)
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trainhook.io/job-kind: TFJob
    trainhook.io/job-name: tensorflow
    trainhook.io/managed: "true"
    trainhook.io/template: logs
  name: logs-tensorflow
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    kind: TFJob
    name: tensorflow
    uid: uid-of-tfjob-tensorflow
spec:
  accessModes:
  - ReadWriteMany
  resources:
    requests:
      storage: 1Gi
  storageClassName: bulk
  volumeMode: Filesystem
