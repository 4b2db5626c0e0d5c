apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: team:/data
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
            - name: pvc-team
              mountPath: /team
              readOnly: true
            - name: pvc-team
              mountPath: /data
          volumes:
          - name: pvc-team
            persistentVolumeClaim:
              claimName: team
        metadata:
          labels:
            trainhook.io/managed: "true"
