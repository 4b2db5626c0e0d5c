apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: data:/data
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"volumeMounts":[{"mountPath":"/v","name":"v"}]}],"volumes":[{"name":"v","persistentVolumeClaim":{"claimName":"data","readOnly":true}}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Warn"}]}'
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
            - name: pvc-data
              mountPath: /data
          volumes:
          - name: pvc-data
            persistentVolumeClaim:
              claimName: data
        metadata:
          labels:
            trainhook.io/managed: "true"
