apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: data:/data:ro
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"volumeMounts":[{"mountPath":"/b","name":"w"}]}],"volumes":[{"name":"w","persistentVolumeClaim":{"claimName":"data","readOnly":true}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: w
            persistentVolumeClaim:
              claimName: data
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: w
              mountPath: /w
              readOnly: true
            - name: w
              mountPath: /data
              readOnly: true
        metadata:
          labels:
            trainhook.io/managed: "true"
