apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"name":"PET_NNODES","value":"1"},{"name":"RANK","value":"7"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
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
            - name: RANK
              value: "7"
        metadata:
          labels:
            trainhook.io/managed: "true"
