# Where a Warn policy joins by another character, the job's way stays.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations: {trainhook.io/pod-spec-overrides: '- containers: [{env: [{name: LIST, value: mine, join: ","}]}]'}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
