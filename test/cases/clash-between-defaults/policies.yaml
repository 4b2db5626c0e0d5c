apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - containers:
    - resources:
        requests: {cpu: 4}
        limits: {cpu: 2, hugepages-2Mi: 1Gi}
