apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  annotations:
    trainhook.io/pip-packages: optax==0.2.3 numpy>=2,<3
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}]}'
  labels:
    team: vision
  name: jax
  namespace: release-1
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - env:
            - name: PYTHONPATH
              value: /code
            - name: RUN
              value: $(job.name) $$(job.role) $$5
            - name: PYTHONUSERBASE
              value: /trainhook-pip
            - name: NCCL_SOCKET_IFNAME
              value: eth1
            image: example.com/train:1
            name: jax
            volumeMounts:
            - mountPath: /code
              name: code
            - mountPath: /trainhook-pip
              name: trainhook-pip
            workingDir: /code
          initContainers:
          - args:
            - optax==0.2.3
            - numpy>=2,<3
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
            - name: PYTHONPATH
              value: /code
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
          volumes:
          - configMap:
              name: code
            name: code
          - emptyDir: {}
            name: trainhook-pip
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: jax
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: jax-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: JAXJob
    name: jax
    uid: uid-of-jaxjob-jax
spec:
  containers:
  - env:
    - name: PYTHONPATH
      value: /code
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: COORDINATOR_ADDRESS
      value: jax-worker-0
    - name: NUM_PROCESSES
      value: "2"
    - name: PROCESS_ID
      value: "0"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: jax
    resources: {}
    volumeMounts:
    - mountPath: /code
      name: code
    - mountPath: /trainhook-pip
      name: trainhook-pip
    workingDir: /code
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - optax==0.2.3
    - numpy>=2,<3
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
    - name: PYTHONPATH
      value: /code
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TMPDIR
      value: /trainhook-pip
    - name: PIP_BREAK_SYSTEM_PACKAGES
      value: "1"
    - name: COORDINATOR_ADDRESS
      value: jax-worker-0
    - name: NUM_PROCESSES
      value: "2"
    - name: PROCESS_ID
      value: "0"
    - name: TRAINHOOK_ROLE
      value: worker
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
      name: code
    name: code
  - emptyDir: {}
    name: trainhook-pip
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: jax
    training.kubeflow.org/replica-index: "1"
    training.kubeflow.org/replica-type: worker
  name: jax-worker-1
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: JAXJob
    name: jax
    uid: uid-of-jaxjob-jax
spec:
  containers:
  - env:
    - name: PYTHONPATH
      value: /code
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: PYTHONUSERBASE
      value: /trainhook-pip
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: COORDINATOR_ADDRESS
      value: jax-worker-0
    - name: NUM_PROCESSES
      value: "2"
    - name: PROCESS_ID
      value: "1"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: jax
    resources: {}
    volumeMounts:
    - mountPath: /code
      name: code
    - mountPath: /trainhook-pip
      name: trainhook-pip
    workingDir: /code
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - args:
    - optax==0.2.3
    - numpy>=2,<3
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
    - name: PYTHONPATH
      value: /code
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: TMPDIR
      value: /trainhook-pip
    - name: PIP_BREAK_SYSTEM_PACKAGES
      value: "1"
    - name: COORDINATOR_ADDRESS
      value: jax-worker-0
    - name: NUM_PROCESSES
      value: "2"
    - name: PROCESS_ID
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
      name: code
    name: code
  - emptyDir: {}
    name: trainhook-pip
