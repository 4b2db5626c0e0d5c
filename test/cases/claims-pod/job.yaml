# Pod scope is a generic ephemeral volume, in the targeted role only.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: scratch}
        mountPath: /scratch
        scope: Pod
        targetJobs: [Worker]
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
