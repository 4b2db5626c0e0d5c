# A cap on one job's GPUs, which one team may pass for a while.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: cap
spec:
  match:
    namespaces: ["research-*"]
  rules:
    maxResources: {nvidia.com/gpu: 64}
  exceptions:
  - match: {namespaces: [research-llm]}
    waive: [maxResources]
    expires: 2027-03-01T00:00:00Z
    reason: the spring pretraining run
