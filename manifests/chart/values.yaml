# A cluster has one trainhook, so its objects are named `trainhook` whatever the release is called.

# --- What is sent to trainhook. While it is down, those requests are refused. ---

# The namespaces whose jobs are sent, as a label selector. Empty is all of them. kube-system and the
# release's own namespace never are. To roll out one namespace at a time:
#   matchLabels: {trainhook.io/enabled: "true"}
namespaceSelector: {}

# The kinds that trainhook handles and may read. Their CRDs need not be installed. RayJob, RayCluster and
# VolcanoJob are handled only if you add them.
kinds: [PyTorchJob, XGBoostJob, TFJob, JAXJob, PaddleJob, MPIJob, TrainJob, JobSet, Job]

# Which batch Jobs count as training jobs:
#   annotated  those with a trainhook.io/ annotation. No policy, and no outage, reaches the others.
#   indexed    those, and Indexed Jobs.
#   all        every Job.
jobs: indexed

# For a job whose Pods the API server rejects in a dry run: deny, warn or "off" (in quotes), which also
# takes the rights for that check away.
podCheck: deny

# Users who may create a job's child Jobs and JobSets, beside the stock controllers' accounts. Only a
# controller that may not update its kind's status in all namespaces needs to be named:
#   - system:serviceaccount:team-a:mpi-operator
controllerUsers: []

# On a MultiKueue worker, the users that a manager sends its copies as, beside
# system:serviceaccount:kueue-system:multikueue-sa.
mirrorUsers: []

# Annotations of both webhook configurations.
webhookAnnotations:
  # AKS would otherwise add to each namespaceSelector, which conflicts with the next upgrade.
  admissions.enforcer/disabled: "true"

# --- The Pods ---

image:
  # No image is published: `make dist` builds one under this name.
  repository: trainhook
  # Empty is the chart's appVersion. Quote a number, or give it with --set-string.
  tag: ""
  # "sha256:...", which then takes the place of the tag.
  digest: ""
  pullPolicy: IfNotPresent

# - {name: my-registry}
imagePullSecrets: []

# With one, training jobs are refused whenever its node is drained or lost.
replicas: 2

# No CPU limit: throttling would delay every Pod of a large job.
resources:
  requests: {cpu: 50m, memory: 64Mi}
  limits: {memory: 256Mi}

nodeSelector: {kubernetes.io/os: linux}
tolerations: []
affinity: {}
topologySpreadConstraints:
- topologyKey: kubernetes.io/hostname
  maxSkew: 1
  whenUnsatisfiable: ScheduleAnyway
  labelSelector:
    matchLabels: {app.kubernetes.io/name: trainhook}
  matchLabelKeys: [pod-template-hash]
- topologyKey: topology.kubernetes.io/zone
  maxSkew: 1
  whenUnsatisfiable: ScheduleAnyway
  labelSelector:
    matchLabels: {app.kubernetes.io/name: trainhook}
  matchLabelKeys: [pod-template-hash]

# Empty makes a PriorityClass for trainhook, which no training job can outrank.
priorityClassName: ""

podLabels: {}
podAnnotations: {}

# For a cluster whose API server cannot reach Pod addresses. Each replica then needs a node with the
# ports free, and an upgrade one node more.
hostNetwork: false
ports: {https: 8443, metrics: 8080}

# More flags for `trainhook serve`, and the files that they name:
#   extraArgs: [--client-ca=/etc/callers/ca.crt]
#   extraVolumes: [{name: callers, configMap: {name: callers}}]
#   extraVolumeMounts: [{name: callers, mountPath: /etc/callers}]
extraArgs: []
extraVolumes: []
extraVolumeMounts: []

# --- Around it ---

# Lets each namespace's `admin` write its TrainingPolicies.
policyAdminRole:
  enabled: true

# Has cert-manager issue the certificate. Otherwise trainhook keeps its own, in the Secret trainhook-tls.
certManager:
  enabled: false

# For the Prometheus Operator, with the labels that your Prometheus selects by.
serviceMonitor:
  enabled: false
  labels: {}
prometheusRule:
  enabled: false
  labels: {}

# A Grafana dashboard in a ConfigMap, with the labels that Grafana's sidecar looks for.
dashboard:
  enabled: false
  labels: {grafana_dashboard: "1"}

# Allows the Pods only their two ports, and calls to the API server.
networkPolicy:
  enabled: false
  # Who may send reviews, as NetworkPolicy peers. Empty is anyone. Name the API server's addresses:
  #   - ipBlock: {cidr: 192.0.2.0/28}
  webhookFrom: []
  # Who may read the metrics. Empty is anyone.
  metricsFrom: []
  # The ports of the API server's Service and of its endpoints.
  apiServerPorts: [443, 6443]
