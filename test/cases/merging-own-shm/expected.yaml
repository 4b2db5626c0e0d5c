apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/dev/shm","name":"shm"}]}],"volumes":[{"emptyDir":{"medium":"Memory"},"name":"shm"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          volumes:
          - name: dshm
            emptyDir:
              sizeLimit: 1Gi
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
        metadata:
          labels:
            trainhook.io/managed: "true"
