# A forbidden volume is refused even if nothing mounts it.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - {name: root, hostPath: {path: /}}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
