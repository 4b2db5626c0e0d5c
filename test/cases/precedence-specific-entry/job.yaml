# In one source, naming the role wins, and after that naming one container.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [Worker]
        containers: [{name: "*", env: [{name: A, value: role}]}]
      - containers:
        - {name: pytorch, env: [{name: A, value: container}]}
        - {name: "*", env: [{name: A, value: all}]}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
          - {name: logger, image: "logger:1"}
