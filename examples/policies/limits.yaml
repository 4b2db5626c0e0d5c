# What no single job may go past.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: limits
spec:
  rules:
    forbiddenVolumeTypes: [hostPath]
    maxPods: 64
    maxResources: {nvidia.com/gpu: 256}
    maxClaimSize: 2Ti
    maxTotalStorage: 20Ti
