# The controllers decide these, or they differ from Pod to Pod.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {nodeName: a, hostname: b, subdomain: c, restartPolicy: Never, ephemeralContainers: [{name: d}]}
      - {job: {suspend: true}, env: []}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
