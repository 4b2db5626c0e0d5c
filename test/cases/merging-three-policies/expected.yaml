apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  labels:
    app: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"envFrom":[{"secretRef":{"name":"s3"}}]}]}],"kind":"ClusterTrainingPolicy","name":"a"},{"defaults":[{"containers":[{"envFrom":[{"configMapRef":{"name":"proxy"}}]}]}],"kind":"ClusterTrainingPolicy","name":"b"},{"defaults":[{"nodeSelector":{"pool":"a100"}}],"kind":"ClusterTrainingPolicy","name":"c"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            envFrom:
            - secretRef:
                name: s3
            - configMapRef:
                name: proxy
            - secretRef:
                name: own
          nodeSelector:
            pool: a100
        metadata:
          labels:
            trainhook.io/managed: "true"
