# The Workers have a memory limit, and the Master has none.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: shared-memory
  namespace: research-vision
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits: {nvidia.com/gpu: 1, memory: 64Gi}
