# The Chief and the Worker are ranked; the PS is not.
apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      template:
        spec:
          containers:
          - {name: tensorflow, image: "train:1"}
    PS:
      replicas: 1
      template:
        spec:
          containers:
          - {name: tensorflow, image: "train:1"}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: tensorflow, image: "train:1"}
