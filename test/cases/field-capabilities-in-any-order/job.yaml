# Two orders of one list are equal.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            securityContext: {capabilities: {add: [NET_RAW, IPC_LOCK]}}
