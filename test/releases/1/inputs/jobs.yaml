# Claims of each scope, own capabilities beside a default's, and /etc/ca beside a default's /etc//ca.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: pytorch
  labels: {team: vision, profile: hardened}
  annotations:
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
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: proxy, image: example.com/proxy:1}
          - {name: pytorch, image: example.com/train:1}
    Worker:
      replicas: 1
      template:
        spec:
          volumes: [{name: own-ca, secret: {secretName: ca}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: own-ca, mountPath: /etc/ca}]
            securityContext: {capabilities: {add: [SYS_PTRACE, CHOWN]}}
---
# One claim under two volume names, and a `:ro` mount that leaves its volume writable.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: elastic
  labels: {team: vision}
  annotations:
    trainhook.io/rank-env: pytorch
    trainhook.io/mounts: datasets:/data:ro, models.v2:/models:ro, configmap/code:/code, secret/keys:/keys:ro
spec:
  elasticPolicy: {minReplicas: 1, maxReplicas: 4}
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: raw, persistentVolumeClaim: {claimName: datasets}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: raw, mountPath: /raw}]
---
# Text that looks like variables, in the job's overrides and claim templates.
apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: tensorflow
  labels: {team: vision}
  annotations:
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
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      template: {spec: {containers: [{name: tensorflow, image: example.com/train:1}]}}
    PS:
      replicas: 1
      template: {spec: {containers: [{name: tensorflow, image: example.com/train:1}]}}
    Worker:
      replicas: 1
      template: {spec: {containers: [{name: tensorflow, image: example.com/train:1}]}}
---
# Every field of an override, a policy's claim, and a Warn policy that the job is at odds with.
apiVersion: kubeflow.org/v1
kind: XGBoostJob
metadata:
  name: xgboost
  labels: {team: speech}
spec:
  xgbReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers: [{name: xgboost, image: example.com/train:1, env: [{name: LOG_LEVEL, value: debug}]}]
    Worker:
      replicas: 1
      template:
        spec:
          initContainers: [{name: fetch, image: example.com/fetch:1}]
          containers: [{name: xgboost, image: example.com/train:1}]
---
# An override's uncleaned paths beside the job's own, and a shorthand that takes the path of a mount.
apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: paddle
  labels: {team: vision}
  annotations:
    trainhook.io/rank-env: paddle
    trainhook.io/mounts: datasets:/data
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: other, emptyDir: {}}]
        containers:
        - volumeMounts: [{name: other, mountPath: /etc//ca}, {name: other, mountPath: /var/./run}]
spec:
  paddleReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: own, emptyDir: {}}]
          containers:
          - name: paddle
            image: example.com/train:1
            volumeMounts:
            - {name: own, mountPath: /etc/ca}
            - {name: own, mountPath: /var/run}
            - {name: own, mountPath: /data/}
---
# pip's installer gets neither the main container's own mounts nor its working directory.
apiVersion: kubeflow.org/v1
kind: JAXJob
metadata:
  name: jax
  labels: {team: vision}
  annotations:
    trainhook.io/pip-packages: optax==0.2.3 numpy>=2,<3
spec:
  jaxReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: code, configMap: {name: code}}]
          containers:
          - name: jax
            image: example.com/train:1
            workingDir: /code
            env: [{name: PYTHONPATH, value: /code}]
            volumeMounts: [{name: code, mountPath: /code}]
---
apiVersion: kubeflow.org/v1
kind: MPIJob
metadata:
  name: mpi-v1
  labels: {team: vision}
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template: {spec: {containers: [{name: mpi, image: example.com/train:1}]}}
    Worker:
      replicas: 1
      template:
        spec:
          initContainers: [{name: fetch, image: example.com/fetch:1}]
          containers:
          - {name: proxy, image: example.com/proxy:1}
          - {name: mpi, image: example.com/train:1, resources: {limits: {nvidia.com/gpu: 1}}}
---
# pip under MPI, and a launcher that is a batch Job with a rank and a claim.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: mpi-v2
  labels: {team: vision}
  annotations:
    trainhook.io/pip-packages: horovod
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  runLauncherAsWorker: true
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template: {spec: {restartPolicy: OnFailure, containers: [{name: mpi, image: example.com/train:1}]}}
    Worker:
      replicas: 1
      template: {spec: {containers: [{name: mpi, image: example.com/train:1}]}}
---
# The first container is the main one, whichever is the default or asks for a device. A Replica claim
# sets no podReplacementPolicy.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: jobset
  labels: {team: vision}
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  replicatedJobs:
  - name: driver
    replicas: 1
    template:
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          metadata:
            annotations: {kubectl.kubernetes.io/default-container: train}
          spec:
            restartPolicy: Never
            containers:
            - {name: proxy, image: example.com/proxy:1}
            - {name: train, image: example.com/train:1}
  - name: workers
    replicas: 2
    template:
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        template:
          spec:
            restartPolicy: Never
            initContainers: [{name: fetch, image: example.com/fetch:1}]
            containers:
            - {name: proxy, image: example.com/proxy:1}
            - {name: train, image: example.com/train:1, resources: {limits: {nvidia.com/gpu: 1}}}
---
# A Job's template is immutable, so here any new result of the merge would block an update. The enforced
# `agent` stays where the job has it, though its position is First.
apiVersion: batch/v1
kind: Job
metadata:
  name: indexed
  labels: {team: vision, profile: hardened}
  annotations:
    trainhook.io/mounts: datasets:/data:ro
    trainhook.io/pip-packages: numpy
    trainhook.io/volume-claim-templates: |
      - metadata: {name: state}
        whenDeleted: Retain
        mountPath: /state
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - {name: fetch, image: example.com/fetch:1}
      - {name: agent, image: example.com/agent:1}
      containers:
      - {name: proxy, image: example.com/proxy:1, securityContext: {capabilities: {add: [NET_ADMIN]}}}
      - {name: train, image: example.com/train:1, resources: {limits: {nvidia.com/gpu: 4}}}
---
# Not Indexed: a training job by its annotation alone.
apiVersion: batch/v1
kind: Job
metadata:
  name: plain
  labels: {team: speech}
  annotations:
    trainhook.io/mounts: datasets:/data:ro
spec:
  parallelism: 1
  template:
    metadata:
      annotations: {kubectl.kubernetes.io/default-container: train}
    spec:
      restartPolicy: Never
      volumes: [{name: raw, persistentVolumeClaim: {claimName: datasets}}]
      containers:
      - {name: proxy, image: example.com/proxy:1, volumeMounts: [{name: raw, mountPath: /raw}]}
      - {name: train, image: example.com/train:1}
---
# Its values are on its Pods and not on its Jobs. resourcesPerNode gains neither the runtime's limit nor
# the policy's request, and pip reaches the initializer too.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: trainjob
  labels: {team: vision, profile: hardened}
  annotations:
    trainhook.io/mounts: datasets:/data:ro
    trainhook.io/pip-packages: peft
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
spec:
  runtimeRef: {kind: TrainingRuntime, name: torch}
  trainer:
    numNodes: 2
    resourcesPerNode: {limits: {nvidia.com/gpu: "2"}}
---
# An account, a priority class and a runtime class that reach the Pod late, and a native override.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: trainjob-sidecar
  labels: {team: speech}
spec:
  runtimeRef: {kind: TrainingRuntime, name: sidecar-first}
  trainer: {numNodes: 1}
  runtimePatches:
  - manager: example.com/author
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template: {spec: {template: {spec: {tolerations: [{key: from-author, operator: Exists}]}}}}
---
# Only the plan says that this launcher has a rank.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: trainjob-mpi
  labels: {team: vision}
  annotations:
    trainhook.io/rank-env: node
spec:
  runtimeRef: {kind: TrainingRuntime, name: mpi}
  trainer: {numNodes: 2}
