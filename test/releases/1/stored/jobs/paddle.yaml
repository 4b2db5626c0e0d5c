apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  annotations:
    trainhook.io/mounts: datasets:/data
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}]}'
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: other, emptyDir: {}}]
        containers:
        - volumeMounts: [{name: other, mountPath: /etc//ca}, {name: other, mountPath: /var/./run}]
    trainhook.io/rank-env: paddle
  labels:
    team: vision
  name: paddle
  namespace: release-1
spec:
  paddleReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          annotations:
            trainhook.io/rank-env: paddle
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
            name: paddle
            volumeMounts:
            - mountPath: /etc/ca
              name: own
            - mountPath: /var/run
              name: own
            - mountPath: /data/
              name: pvc-datasets
            - mountPath: /etc//ca
              name: other
            - mountPath: /var/./run
              name: other
          volumes:
          - emptyDir: {}
            name: own
          - emptyDir: {}
            name: other
          - name: pvc-datasets
            persistentVolumeClaim:
              claimName: datasets
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    trainhook.io/rank-env: paddle
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: paddle
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: paddle-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: PaddleJob
    name: paddle
    uid: uid-of-paddlejob-paddle
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: PADDLE_JOB_ID
      value: paddle
    - name: PADDLE_NNODES
      value: "2"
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
    name: paddle
    resources: {}
    volumeMounts:
    - mountPath: /etc/ca
      name: own
    - mountPath: /var/run
      name: own
    - mountPath: /data/
      name: pvc-datasets
    - mountPath: /etc//ca
      name: other
    - mountPath: /var/./run
      name: other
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
  - emptyDir: {}
    name: own
  - emptyDir: {}
    name: other
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    trainhook.io/rank-env: paddle
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: paddle
    training.kubeflow.org/replica-index: "1"
    training.kubeflow.org/replica-type: worker
  name: paddle-worker-1
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: PaddleJob
    name: paddle
    uid: uid-of-paddlejob-paddle
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: PADDLE_JOB_ID
      value: paddle
    - name: PADDLE_NNODES
      value: "2"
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
    name: paddle
    resources: {}
    volumeMounts:
    - mountPath: /etc/ca
      name: own
    - mountPath: /var/run
      name: own
    - mountPath: /data/
      name: pvc-datasets
    - mountPath: /etc//ca
      name: other
    - mountPath: /var/./run
      name: other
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
  - emptyDir: {}
    name: own
  - emptyDir: {}
    name: other
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
