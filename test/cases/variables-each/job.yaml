# Every variable. A default whose variable has no value is left out, and Kubernetes keeps its own.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels: {example.com/team: vision}
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {nvidia.com/gpu: 8, memory: 512Gi}}
