# A placeholder volume copied from another job would leave the Pods waiting for ever.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: x, persistentVolumeClaim: {claimName: x.unresolved.trainhook.io}}]
          containers:
          - {name: pytorch, image: "train:1"}
