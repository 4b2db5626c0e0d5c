# Of two templates at one path, the one that names the role is mounted there, on a second pass too.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: small}
        mountPath: /work
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - metadata: {name: large}
        targetJobs: [Master]
        mountPath: /work
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - {name: pytorch, image: example.com/train:1}
    Worker:
      template:
        spec:
          containers:
          - {name: pytorch, image: example.com/train:1}
