apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: A, value: "$(B)"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: $(B)
            - name: B
              value: two
        metadata:
          labels:
            trainhook.io/managed: "true"
