apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  rules:
    constraints:
    - {name: network, path: hostNetwork, forbidden: true}
    - {path: "nodeSelector[pool]", in: [shared]}
  exceptions: [{waive: [network], reason: the spring run}]
