apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: gpu-platform}
spec:
  priority: 0
  match:
    kinds: [PyTorchJob, TrainJob]
    namespaces: ["team-*"]
    namespaceSelector: {matchLabels: {tier: gpu}}
    selector: {matchExpressions: [{key: profile, operator: In, values: [nccl]}]}
  defaults:
  - containers: [{env: [{name: NCCL_DEBUG, value: WARN}]}]
  enforced:
  - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: eth1}]}]
  volumeClaimTemplates:
  - metadata: {name: scratch}
    mountPath: /scratch
    scope: Pod
    spec:
      storageClassName: fast
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 100Gi}}
  injectedVolumes: [aws-iam-token]
  rules:
    allowedImages: ["registry.example.com/*"]
    allowedServiceAccounts: [default, trainer]
    forbiddenVolumeTypes: [hostPath]
    requiredLabels: [cost-center]
    requiredLimits: [memory]
    maxPods: 64
    maxResources: {nvidia.com/gpu: 256}
    allowedStorageClasses: [fast, bulk]
    maxClaimSize: 2Ti
    maxTotalStorage: 20Ti
    constraints:
    - {name: host-network, path: hostNetwork, forbidden: true}
    trustClusterPolicies: true
  exceptions:
  - {match: {namespaces: [team-llm]}, waive: [maxPods], reason: pretraining}
  onViolation: Deny
  help: Ask in the gpu-platform channel
