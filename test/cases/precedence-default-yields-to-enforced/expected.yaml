apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"initContainers":[{"image":"audit:1","name":"audit"}],"securityContext":{"runAsUser":1000}}],"kind":"ClusterTrainingPolicy","name":"platform"},{"defaults":[{"containers":[{"securityContext":{"runAsGroup":5,"runAsUser":0}}],"initContainers":[{"args":["skip"],"name":"*","workingDir":"/tmp"}]}],"kind":"TrainingPolicy","name":"team","namespace":"default"}]}'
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
              runAsGroup: 5
          securityContext:
            runAsUser: 1000
          initContainers:
          - name: audit
            image: audit:1
            workingDir: /tmp
        metadata:
          labels:
            trainhook.io/managed: "true"
