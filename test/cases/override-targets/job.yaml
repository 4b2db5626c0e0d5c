# targetJobs takes names in any letter case, or {name: ...} as Trainer writes them; empty means all.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [MASTER], nodeSelector: {pool: cpu}}
      - {targetJobs: [{name: worker}], nodeSelector: {pool: a100}}
      - {targetJobs: [], nodeSelector: {zone: a}}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
