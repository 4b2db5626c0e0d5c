# ROOT goes before the first variable that refers to it, BASE before ROOT, and OTHER last. $$(OTHER)
# is no reference.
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
            - {name: FIRST, value: "$$(OTHER)"}
            - {name: DATA, value: "$(ROOT)/data"}
