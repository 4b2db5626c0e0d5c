# One ReadWriteOnce claim on several Pods draws a warning.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        scope: Job
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
