apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  annotations:
    trainhook.io/mounts: datasets:/data:ro, models.v2:/models:ro, configmap/code:/code,
      secret/keys:/keys:ro
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"RUN","value":"$(job.name)
      $$(job.role) $$5"}]}]}],"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Deny","priority":0,"rules":{"allowedImages":["example.com/*"],"allowedServiceAccounts":["default","trainer"],"allowedStorageClasses":["fast","bulk"],"forbiddenVolumeTypes":["hostPath"],"maxClaimSize":"2Ti","maxPods":8,"maxResources":{"nvidia.com/gpu":16},"maxTotalStorage":"4Ti","requiredLabels":["team"]}}]}'
    trainhook.io/rank-env: pytorch
  labels:
    team: vision
  name: elastic
  namespace: release-1
spec:
  elasticPolicy:
    maxReplicas: 4
    minReplicas: 1
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          annotations:
            trainhook.io/rank-env: pytorch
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
            name: pytorch
            volumeMounts:
            - mountPath: /raw
              name: raw
            - mountPath: /data
              name: pvc-datasets
              readOnly: true
            - mountPath: /models
              name: pvc-models-v2-c6b11b6d
              readOnly: true
            - mountPath: /code
              name: configmap-code
            - mountPath: /keys
              name: secret-keys
              readOnly: true
          volumes:
          - name: raw
            persistentVolumeClaim:
              claimName: datasets
          - name: pvc-datasets
            persistentVolumeClaim:
              claimName: datasets
          - name: pvc-models-v2-c6b11b6d
            persistentVolumeClaim:
              claimName: models.v2
          - configMap:
              name: code
            name: configmap-code
          - name: secret-keys
            secret:
              secretName: keys
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    trainhook.io/rank-env: pytorch
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: elastic
    training.kubeflow.org/replica-index: "0"
    training.kubeflow.org/replica-type: worker
  name: elastic-worker-0
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: PyTorchJob
    name: elastic
    uid: uid-of-pytorchjob-elastic
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: PET_RDZV_ENDPOINT
      value: elastic-worker-0:23456
    - name: PET_NNODES
      value: "1:4"
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
      value: "0"
    - name: RANK
      value: "0"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: pytorch
    resources: {}
    volumeMounts:
    - mountPath: /raw
      name: raw
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /models
      name: pvc-models-v2-c6b11b6d
      readOnly: true
    - mountPath: /code
      name: configmap-code
    - mountPath: /keys
      name: secret-keys
      readOnly: true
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
  - name: raw
    persistentVolumeClaim:
      claimName: datasets
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
  - name: pvc-models-v2-c6b11b6d
    persistentVolumeClaim:
      claimName: models.v2
  - configMap:
      defaultMode: 420
      name: code
    name: configmap-code
  - name: secret-keys
    secret:
      defaultMode: 420
      secretName: keys
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    trainhook.io/rank-env: pytorch
  labels:
    trainhook.io/managed: "true"
    training.kubeflow.org/job-name: elastic
    training.kubeflow.org/replica-index: "1"
    training.kubeflow.org/replica-type: worker
  name: elastic-worker-1
  namespace: release-1
  ownerReferences:
  - apiVersion: kubeflow.org/v1
    controller: true
    kind: PyTorchJob
    name: elastic
    uid: uid-of-pytorchjob-elastic
spec:
  containers:
  - env:
    - name: RUN
      value: $(job.name) $$(job.role) $$5
    - name: NCCL_SOCKET_IFNAME
      value: eth1
    - name: PET_RDZV_ENDPOINT
      value: elastic-worker-0:23456
    - name: PET_NNODES
      value: "1:4"
    - name: TRAINHOOK_ROLE
      value: worker
    - name: TRAINHOOK_NODE_RANK
      value: "1"
    - name: RANK
      value: "1"
    image: example.com/train:1
    imagePullPolicy: IfNotPresent
    name: pytorch
    resources: {}
    volumeMounts:
    - mountPath: /raw
      name: raw
    - mountPath: /data
      name: pvc-datasets
      readOnly: true
    - mountPath: /models
      name: pvc-models-v2-c6b11b6d
      readOnly: true
    - mountPath: /code
      name: configmap-code
    - mountPath: /keys
      name: secret-keys
      readOnly: true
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
  - name: raw
    persistentVolumeClaim:
      claimName: datasets
  - name: pvc-datasets
    persistentVolumeClaim:
      claimName: datasets
  - name: pvc-models-v2-c6b11b6d
    persistentVolumeClaim:
      claimName: models.v2
  - configMap:
      defaultMode: 420
      name: code
    name: configmap-code
  - name: secret-keys
    secret:
      defaultMode: 420
      secretName: keys
