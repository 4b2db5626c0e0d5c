apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"volumes":[{"emptyDir":{},"name":"data"}]},{"containers":[{"volumeMounts":[{"mountPath":"/keys","name":"data"}]}],"volumes":[{"name":"data","secret":{"secretName":"keys"}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: data
              mountPath: /keys
          volumes:
          - name: data
            secret:
              secretName: keys
        metadata:
          labels:
            trainhook.io/managed: "true"
