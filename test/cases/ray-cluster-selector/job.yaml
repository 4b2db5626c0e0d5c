# On another's cluster the job's own cluster spec makes no Pod, so only the submitter is merged.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {nodeSelector: {pool: cpu}}
spec:
  clusterSelector: {ray.io/cluster: shared}
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  submitterPodTemplate: {spec: {restartPolicy: Never, containers: [{name: submit, image: "ray:1"}]}}
