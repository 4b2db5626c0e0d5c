apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced: [{name: pool, nodeSelector: {pool: shared}}]
  rules:
    maxPods: 2
    constraints: [{name: network, path: hostNetwork, forbidden: true}]
  exceptions:
  - match: {namespaces: [default]}
    waive: [pool, maxPods, network]
    expires: 2020-01-01T00:00:00Z
    reason: the spring run
