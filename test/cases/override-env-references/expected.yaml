apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env:
          - {name: OTHER, value: x}
          - {name: ROOT, value: "$(BASE)/root"}
          - {name: BASE, value: /mnt}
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
            - name: FIRST
              value: $$(OTHER)
            - name: BASE
              value: /mnt
            - name: ROOT
              value: $(BASE)/root
            - name: DATA
              value: $(ROOT)/data
            - name: OTHER
              value: x
        metadata:
          labels:
            trainhook.io/managed: "true"
