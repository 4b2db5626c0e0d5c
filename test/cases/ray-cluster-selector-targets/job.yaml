# On another's cluster, the job has no head, and here no known submitter either.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [head], nodeSelector: {pool: cpu}}
spec:
  clusterSelector: {ray.io/cluster: shared}
  suspend: true
