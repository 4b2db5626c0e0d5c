apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/skip-defaults: logs, user, porxy
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"HTTPS_PROXY","value":"http://proxy.example.com:3128"}]}],"name":"proxy","resolved":{"index":1}}],"enforced":[{"name":"user","securityContext":{"runAsUser":1000}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env:
            - name: HTTPS_PROXY
              value: http://proxy.example.com:3128
          securityContext:
            runAsUser: 1000
        metadata:
          labels:
            trainhook.io/managed: "true"
