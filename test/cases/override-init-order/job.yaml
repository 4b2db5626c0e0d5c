# Added init containers keep their order, after the job's own or, with position First, ahead of
# them.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - {name: z-after, image: "a:1"}
        - {name: z-ahead, image: "a:1", position: First}
        - {name: a-after, image: "a:1"}
        - {name: a-ahead, image: "a:1", position: First}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers: [{name: own, image: "own:1"}]
          containers:
          - {name: pytorch, image: "train:1"}
