apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - serviceAccountName: trainer
    hostIPC: false
    volumes: [{name: keys, secret: {secretName: keys}}]
    containers:
    - resources: {limits: {memory: 1Gi}}
      env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
      volumeMounts: [{name: keys, mountPath: /keys/}]
