apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"requests":{"cpu":1,"memory":"4Gi"}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            resources:
              limits:
                memory: 1Gi
              requests:
                cpu: 1
        metadata:
          labels:
            trainhook.io/managed: "true"
