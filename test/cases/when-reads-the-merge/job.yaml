# A condition reads what the job's overrides and the plain defaults have set.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations: {trainhook.io/pod-spec-overrides: "- nodeSelector: {pool: h100-east}"}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
