apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - imagePullSecrets: [{name: extra}, {name: own}]
        schedulingGates: [{name: example.com/data}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"imagePullSecrets":[{"name":"platform"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          imagePullSecrets:
          - name: own
          - name: platform
          - name: extra
          schedulingGates:
          - name: example.com/quota
          - name: example.com/data
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
