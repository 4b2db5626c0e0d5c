apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - name: efa
    when: {requests: {nvidia.com/gpu: {min: 8}}, minPods: 2}
    containers: [{resources: {limits: {vpc.amazonaws.com/efa: 32}}}]
  - when: {requests: {"*/gpu": {max: 0}}}
    nodeSelector: {pool: cpu}
