# A user other than root could not write to the new disk.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: disk}
        mountPath: /disk
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          securityContext: {runAsUser: 1000}
          containers:
          - name: pytorch
            image: example.com/train:1
