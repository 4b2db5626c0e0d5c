# Other types pass.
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
          - {name: scratch, emptyDir: {}}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
