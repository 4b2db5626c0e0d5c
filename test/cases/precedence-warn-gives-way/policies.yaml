apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  onViolation: Warn
  enforced:
  - affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [west]}]}]
    containers:
    - resources: {requests: {memory: 8Gi}, limits: {memory: 16Gi, cpu: 4}}
      securityContext: {allowPrivilegeEscalation: false}
      volumeMounts: [{name: data, mountPath: /data}]
