# Ports are known by number and protocol, block devices by path, and each hook is one value.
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
            ports: [{name: own, containerPort: 53}]
            lifecycle: {postStart: {exec: {command: [warm]}}}
