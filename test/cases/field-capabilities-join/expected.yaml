apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"securityContext":{"capabilities":{"add":["IPC_LOCK"]}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            securityContext:
              capabilities:
                add:
                - SYS_PTRACE
                - IPC_LOCK
        metadata:
          labels:
            trainhook.io/managed: "true"
