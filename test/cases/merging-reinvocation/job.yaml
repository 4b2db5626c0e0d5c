# Another webhook added mesh to a merged job; this pass fills in that one only.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          labels: {trainhook.io/managed: "true"}
        spec:
          initContainers:
          - {name: mesh, image: "mesh:1"}
          - {name: fetch, image: "fetch:1", env: [{name: PROXY, value: squid}]}
          containers:
          - {name: pytorch, image: "train:1"}
