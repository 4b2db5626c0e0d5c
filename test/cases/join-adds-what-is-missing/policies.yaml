apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults: [{containers: [{env: [{name: NO_PROXY, value: ".svc,.cluster.local", join: ","}]}]}]
  enforced: [{containers: [{env: [{name: LD_LIBRARY_PATH, value: /usr/local/nvidia/lib64, join: ":"}]}]}]
