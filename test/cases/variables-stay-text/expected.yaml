apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"IMAGE","value":"a\"}],\"hostPID\":true,$$(job.name)$$(HOME)"}]}],"metadata":{"annotations":{"image":"a\"}],\"hostPID\":true,$(job.name)$(HOME)"}},"resolved":{"roles":["Worker"]}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: a"}],"hostPID":true,$(job.name)$(HOME)
            env:
            - name: IMAGE
              value: a"}],"hostPID":true,$$(job.name)$$(HOME)
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            image: a"}],"hostPID":true,$(job.name)$(HOME)
