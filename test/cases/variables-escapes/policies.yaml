apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - metadata: {annotations: {env: $$(job.name)}}
    containers:
    - args: [$$(job.name)]
      lifecycle: {preStop: {exec: {command: [echo, $$(job.name)]}}}
