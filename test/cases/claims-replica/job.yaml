# One claim for each role and index, mounted in the main and init containers only.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: none
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt, labels: {backup: daily}, annotations: {note: hello}}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          initContainers: [{name: fetch, image: "fetch:1"}]
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1"}
    Worker:
      replicas: 1
      template:
        spec:
          initContainers: [{name: fetch, image: "fetch:1"}]
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1"}
