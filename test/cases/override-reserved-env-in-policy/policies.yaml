apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - containers:
    - env: [{name: PET_NNODES, value: "1"}, {name: RANK, value: "7"}]
