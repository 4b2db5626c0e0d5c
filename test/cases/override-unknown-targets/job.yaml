# A job's own override may not name a role or a container that it lacks.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - {targetJobs: [Wroker], nodeSelector: {pool: a100}}
      - containers: [{name: pytroch, workingDir: /src}]
      - {targetJobs: [Master], initContainers: [{name: fetch, workingDir: /src}]}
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
