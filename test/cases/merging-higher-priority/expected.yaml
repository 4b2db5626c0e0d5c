apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"A","value":"loses"},{"name":"B","value":"loses"}]}]}],"kind":"ClusterTrainingPolicy","name":"low","priority":-1},{"defaults":[{"containers":[{"env":[{"name":"B","value":"wins"}]}]}],"kind":"ClusterTrainingPolicy","name":"middle"},{"defaults":[{"containers":[{"env":[{"name":"A","value":"wins"}]}]}],"kind":"ClusterTrainingPolicy","name":"high","priority":2}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: wins
            - name: B
              value: wins
        metadata:
          labels:
            trainhook.io/managed: "true"
