# An override sets or replaces each single value of the Pod; 0 is a value.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - serviceAccountName: trainer
        priorityClassName: batch
        runtimeClassName: nvidia
        schedulerName: volcano
        terminationGracePeriodSeconds: 0
        hostIPC: true
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          serviceAccountName: old
          terminationGracePeriodSeconds: 60
          containers:
          - {name: pytorch, image: "train:1"}
