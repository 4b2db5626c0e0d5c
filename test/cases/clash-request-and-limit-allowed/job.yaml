# A request may equal its limit, in any spelling.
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
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              requests: {memory: 1024Mi}
              limits: {memory: 1Gi}
