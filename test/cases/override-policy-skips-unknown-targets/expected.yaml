apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"nodeSelector":{"pool":"cpu"},"targetJobs":["Launcher"]},{"containers":[{"name":"tensorflow","workingDir":"/src"}],"nodeSelector":{"zone":"a"}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          nodeSelector:
            zone: a
        metadata:
          labels:
            trainhook.io/managed: "true"
