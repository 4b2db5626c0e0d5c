# Neither the template's value nor an override's is replaced in silence.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - nodeSelector: {pool: t4}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env: [{name: NCCL_SOCKET_IFNAME, value: ib0}]
