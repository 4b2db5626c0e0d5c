apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"NCCL_DEBUG","value":"WARN"}]}]}],"kind":"ClusterTrainingPolicy","name":"a"},{"defaults":[{"containers":[{"env":[{"name":"NCCL_DEBUG","value":"WARN"}]}]}],"kind":"ClusterTrainingPolicy","name":"b"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: NCCL_DEBUG
              value: WARN
        metadata:
          labels:
            trainhook.io/managed: "true"
