# A shorthand and a claim template each take the path of a mount that the author wrote.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: other:/data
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
          volumes: [{name: mine, emptyDir: {}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: mine, mountPath: /data}, {name: mine, mountPath: /disk}]
