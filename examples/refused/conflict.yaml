# The example policies refuse this job twice: for its network interface and for its size.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: conflict
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 100
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/resnet:1.0
            env:
            - {name: NCCL_SOCKET_IFNAME, value: ib0}
