apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"initContainers":[{"image":"a:1","name":"from-b"}]}],"kind":"ClusterTrainingPolicy","name":"b","priority":0},{"defaults":[{"initContainers":[{"image":"a:1","name":"from-c"}]}],"kind":"ClusterTrainingPolicy","name":"c","priority":0},{"defaults":[{"initContainers":[{"image":"a:1","name":"from-a"}]}],"kind":"ClusterTrainingPolicy","name":"a","priority":5}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
          initContainers:
          - name: from-b
            image: a:1
          - name: from-c
            image: a:1
          - name: from-a
            image: a:1
        metadata:
          labels:
            trainhook.io/managed: "true"
