# It has no label `experiment`, so it gets no WANDB_RUN_GROUP.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: resnet-7
  namespace: research-vision
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
