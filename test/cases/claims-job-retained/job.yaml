# A Job claim is made once; with Retain it has no owner.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: data}
        mountPath: /data
        scope: Job
        whenDeleted: Retain
        spec:
          accessModes: [ReadWriteMany]
          resources: {requests: {storage: 1Gi}}
          storageClassName: bulk
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
