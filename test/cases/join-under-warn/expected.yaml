apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: '- containers: [{env: [{name: LIST, value: mine, join: ","}]}]'
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"join":":","name":"LIST","value":"theirs"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Warn"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env:
            - name: LIST
              value: mine
        metadata:
          labels:
            trainhook.io/managed: "true"
