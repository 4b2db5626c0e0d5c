# A Warn policy's rules and enforced values only warn, and the job's value stays.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: ib0}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: busybox
