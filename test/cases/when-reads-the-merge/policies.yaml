apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers: [{resources: {limits: {nvidia.com/gpu: 1}}}]
  - when: {nodeSelector: {pool: ["h100-*"]}, requests: {nvidia.com/gpu: {min: 1}}}
    containers: [{env: [{name: ARCH, value: hopper}]}]
