apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - {name: logs, initContainers: [{name: logs, image: "registry.example.com/logs:3", restartPolicy: Always}]}
  - {name: proxy, containers: [{env: [{name: HTTPS_PROXY, value: "http://proxy.example.com:3128"}]}]}
  enforced:
  - {name: user, securityContext: {runAsUser: 1000}}
