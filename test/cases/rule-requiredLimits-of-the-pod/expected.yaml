apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"limits":{"memory":"16Gi"}}}]}],"kind":"ClusterTrainingPolicy","name":"platform","rules":{"requiredLimits":["memory"]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          resources:
            limits:
              memory: 4Gi
          containers:
          - name: pytorch
            image: example.com/train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
