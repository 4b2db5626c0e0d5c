# Each goes where the kind keeps it. The job's own label wins, and one that is added matches no policy.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels: {team: vision}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
