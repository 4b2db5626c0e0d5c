# The default submitter has the image of another's head, so it cannot be written out for a policy.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: ray
spec:
  clusterSelector: {ray.io/cluster: shared}
