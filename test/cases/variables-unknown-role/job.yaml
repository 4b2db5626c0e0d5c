# An entry's targets are checked though it comes to nothing, and so are a claim template's.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: "- {targetJobs: [Wroker], nodeSelector: {job: $(job.name)}}"
    trainhook.io/volume-claim-templates: |
      - metadata: {name: disk, labels: {role: $(job.role)}}
        targetJobs: [Worker, Msater]
        mountPath: /disk
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
