apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"args":["$$(job.name)"],"lifecycle":{"preStop":{"exec":{"command":["echo","$(job.name)"]}}}}],"metadata":{"annotations":{"env":"$(job.name)"}}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            args:
            - $$(job.name)
            lifecycle:
              preStop:
                exec:
                  command:
                  - echo
                  - $(job.name)
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            env: $(job.name)
