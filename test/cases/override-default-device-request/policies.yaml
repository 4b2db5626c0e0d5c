apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers: [{resources: {requests: {rdma/hca: 1}, limits: {rdma/hca: 1}}}]
