apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/root/.ssh","name":"git-keys"}]}],"volumes":[{"name":"git-keys","secret":{"secretName":"git-keys"}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  mpiReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: worker
