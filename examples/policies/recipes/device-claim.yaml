# GPUs through Dynamic Resource Allocation. The label `devices` names a ResourceClaimTemplate of the
# namespace. Untried on such hardware.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: device-claim
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - name: device-claim
    targetJobs: [Master, Worker, node, job]
    resourceClaims:
    - {name: gpus, resourceClaimTemplateName: $(job.labels.devices)}
    containers:
    - resources:
        claims: [{name: gpus}]
  rules:
    constraints:
    - name: device-templates
      path: resourceClaims[*].resourceClaimTemplateName
      in: [one-gpu, eight-gpus]
    - {name: shared-devices, path: "resourceClaims[*].resourceClaimName", forbidden: true}
