# A template that names its role beats a mount for every role at its path, on a second pass too.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: scratch, emptyDir: {}}]
        containers: [{volumeMounts: [{name: scratch, mountPath: /data}]}]
    trainhook.io/volume-claim-templates: |
      - metadata: {name: cache}
        targetJobs: [Worker]
        mountPath: /data
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - {name: pytorch, image: example.com/train:1}
