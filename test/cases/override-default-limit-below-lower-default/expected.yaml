apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"requests":{"memory":"4Gi"}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"},{"defaults":[{"containers":[{"resources":{"limits":{"memory":"1Gi"}}}]}],"kind":"ClusterTrainingPolicy","name":"small","priority":1}]}'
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
        metadata:
          labels:
            trainhook.io/managed: "true"
