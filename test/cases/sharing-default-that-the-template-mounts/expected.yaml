apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: team:/data:ro
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/team","name":"team-data"}]}],"volumes":[{"name":"team-data","persistentVolumeClaim":{"claimName":"team","readOnly":true}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: team-data
              mountPath: /mine
            - name: team-data
              mountPath: /team
            - name: team-data
              mountPath: /data
              readOnly: true
          volumes:
          - name: team-data
            persistentVolumeClaim:
              claimName: team
              readOnly: true
        metadata:
          labels:
            trainhook.io/managed: "true"
