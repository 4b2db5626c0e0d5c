# A rule would see only the allowed image that comes before the NUL.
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
            image: "registry.example.com/train:1.0\0evil"
