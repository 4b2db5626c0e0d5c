# No Pod has the request that lacks its limit.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 0
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            resources: {requests: {nvidia.com/gpu: 1}}
