apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"volumes":[{"emptyDir":{"medium":"Memory"},"name":"shm"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: shm
            configMap:
              name: settings
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
