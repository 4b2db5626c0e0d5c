# The API server would reject the default on the first two containers, so only the third gets it.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1", securityContext: {privileged: true}}
          - {name: fuse, image: "fuse:1", securityContext: {capabilities: {add: [CAP_SYS_ADMIN]}}}
          - {name: logs, image: "logs:1"}
