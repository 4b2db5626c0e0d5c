apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - tolerations: [{key: gpu, value: h100}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"tolerations":[{"key":"spot","operator":"Exists"}]}],"enforced":[{"tolerations":[{"effect":"NoSchedule","key":"gpu","value":"a100"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          tolerations:
          - key: gpu
            value: a100
          - key: spot
            operator: Exists
          - key: gpu
            value: h100
          - key: gpu
            value: a100
            effect: NoSchedule
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
