# "*" means every container of its list, those that a policy adds included.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{name: "*", workingDir: /app}]
        initContainers: [{name: "*", workingDir: /init}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1"}
