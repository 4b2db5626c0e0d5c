apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: shm, emptyDir: {medium: Memory, sizeLimit: $(main.limits.memory)}}]
    containers:
    - env:
      - {name: RUN, value: $(job.namespace)/$(job.kind)/$(job.name)/$(job.role)}
      - {name: TEAM, value: $(job.labels.example.com/team)}
      - {name: OWNER, value: $(job.labels.owner)}
      - {name: IMAGE, value: $(main.image)}
      - {name: THEIRS, value: $(RUN) $$(job.name)}
      volumeMounts: [{name: shm, mountPath: /dev/shm}]
