apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{name: "*", workingDir: /app}]
        initContainers: [{name: "*", workingDir: /init}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"initContainers":[{"image":"fetch:1","name":"fetch"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            workingDir: /app
          - name: logger
            image: logger:1
            workingDir: /app
          initContainers:
          - name: fetch
            image: fetch:1
            workingDir: /init
        metadata:
          labels:
            trainhook.io/managed: "true"
