# Only the roles that ask for a GPU may land on the nodes that have one. Untried on such hardware.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: gpu-tolerations
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - when: {requests: {"nvidia.com/*": {min: 1}}}
    tolerations:
    - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
  - when: {requests: {amd.com/gpu: {min: 1}}}
    tolerations:
    - {key: amd.com/gpu, operator: Exists, effect: NoSchedule}
