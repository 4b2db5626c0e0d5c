# The job's annotation beats the kind's name, a template's own beats that, and a role without it goes on.
apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: demo
  annotations: {trainhook.io/main-container: wrapper}
spec:
  tfReplicaSpecs:
    Chief:
      template:
        metadata:
          annotations: {trainhook.io/main-container: tensorflow}
        spec:
          containers: [{name: wrapper, image: "wrap:1"}, {name: tensorflow, image: "train:1"}]
    PS:
      template:
        spec:
          containers: [{name: logs, image: "logs:1"}, {name: tensorflow, image: "train:1"}]
    Worker:
      template:
        spec:
          containers: [{name: tensorflow, image: "train:1"}, {name: wrapper, image: "wrap:1"}]
