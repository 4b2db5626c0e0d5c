# An enforced init container keeps its command, even where the policy sets none.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers: [{name: audit, image: "audit:1", command: ["true"]}]
          containers:
          - {name: pytorch, image: "train:1"}
