# A claim template that would reach no Pod is refused.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
  annotations:
    trainhook.io/volume-claim-templates: |
      - {metadata: {name: disk}, mountPath: /disk, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
spec:
  clusterSelector: {ray.io/cluster: shared}
  submitterPodTemplate: {spec: {restartPolicy: Never, containers: [{name: submit, image: "ray:1"}]}}
