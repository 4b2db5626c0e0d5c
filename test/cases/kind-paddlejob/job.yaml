# The Master is not ranked, and its PADDLE_MASTER brings POD_IP_DUMMY along.
apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
spec:
  paddleReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: paddle, image: "train:1"}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: paddle, image: "train:1"}
