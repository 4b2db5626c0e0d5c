apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - tolerations: [{key: spot, operator: Exists}]
  enforced:
  - tolerations: [{key: gpu, value: a100, effect: NoSchedule}]
