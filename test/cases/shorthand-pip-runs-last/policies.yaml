apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - initContainers: [{name: trust, image: example.com/trust:1, volumeMounts: [{name: work, mountPath: /work}]}]
