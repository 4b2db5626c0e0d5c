apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - {targetJobs: [Launcher], nodeSelector: {pool: cpu}}
  - containers: [{name: tensorflow, workingDir: /src}]
    nodeSelector: {zone: a}
