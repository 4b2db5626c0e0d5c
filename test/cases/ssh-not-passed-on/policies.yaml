apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers:
    - env: [{name: NCCL_DEBUG, value: WARN}, {name: OMPI_MCA_btl, value: tcp}]
