apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"nodeSelector":{"pool":"big"},"resolved":{"roles":["Worker"]}}],"kind":"ClusterTrainingPolicy","name":"a","roles":["Worker"]},{"kind":"ClusterTrainingPolicy","name":"b","onViolation":"Warn","rules":{"constraints":[{"path":"priorityClassName","required":true,"when":{"nodeSelector":{"pool":["big"]}}}]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
          nodeSelector:
            pool: big
        metadata:
          labels:
            trainhook.io/managed: "true"
