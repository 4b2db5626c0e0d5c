apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - volumes: [{name: raw, persistentVolumeClaim: {claimName: raw}}]
    containers:
    - ports: [{name: theirs, containerPort: 53, protocol: TCP}, {name: dns, containerPort: 53, protocol: UDP}]
      lifecycle: {postStart: {exec: {command: [other]}}, preStop: {exec: {command: [checkpoint]}}}
      volumeDevices: [{name: raw, devicePath: /dev/raw}]
      livenessProbe: {exec: {command: [alive]}}
      terminationMessagePolicy: FallbackToLogsOnError
