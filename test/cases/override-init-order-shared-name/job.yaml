# The job's list and the policy's both keep their order, and the job's position beats the default's.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - {name: login, image: "login:1"}
        - {name: fetch, image: "fetch:2"}
        - {name: probe, image: "probe:2", position: Last}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          initContainers:
          - {name: own, image: "own:1"}
          containers:
          - {name: pytorch, image: "train:1"}
