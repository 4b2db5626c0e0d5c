# A value replaces a valueFrom, and a claim an emptyDir.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: A, value: plain}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: datasets}}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: data, emptyDir: {}}]
          containers:
          - name: pytorch
            image: train:1
            env: [{name: A, valueFrom: {secretKeyRef: {name: s, key: k}}}]
