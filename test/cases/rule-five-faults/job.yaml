# One reply holds a conflict, a failed built-in check and three violations of two policies.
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
      replicas: 9
      template:
        spec:
          containers:
          - name: pytorch
            image: busybox
            volumeMounts: [{name: data, mountPath: /data}]
