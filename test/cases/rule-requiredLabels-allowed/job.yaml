# The label is on the job.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels: {cost-center: vision}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
