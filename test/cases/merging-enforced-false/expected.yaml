apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"name":"*","securityContext":{"allowPrivilegeEscalation":false}}],"securityContext":{"runAsUser":1000}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            securityContext:
              allowPrivilegeEscalation: false
          securityContext:
            runAsUser: 1000
        metadata:
          labels:
            trainhook.io/managed: "true"
