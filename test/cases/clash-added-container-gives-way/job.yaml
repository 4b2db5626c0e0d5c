# The override is sound for the job's own containers, so the default container gives way whole.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: "*", resources: {requests: {cpu: 2}}}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          resources: {limits: {cpu: 1}}
          containers:
          - name: pytorch
            image: example.com/train:1
