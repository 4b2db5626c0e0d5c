# Volumes go by name and mounts by path, with a trailing slash ignored.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: data, persistentVolumeClaim: {claimName: datasets}}]
        containers:
        - volumeMounts: [{name: data, mountPath: /data, readOnly: true}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: old, emptyDir: {}}]
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - {name: old, mountPath: /data/}
            - {name: old, mountPath: /tmp}
