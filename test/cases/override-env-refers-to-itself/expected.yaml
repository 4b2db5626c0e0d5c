apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{env: [{name: PYTHONPATH, value: "/extra:$(PYTHONPATH)"}]}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: PYTHONPATH
              value: /extra:$(PYTHONPATH)
        metadata:
          labels:
            trainhook.io/managed: "true"
