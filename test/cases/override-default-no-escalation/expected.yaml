apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"name":"*","securityContext":{"allowPrivilegeEscalation":false}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            securityContext:
              privileged: true
          - name: fuse
            image: fuse:1
            securityContext:
              capabilities:
                add:
                - CAP_SYS_ADMIN
          - name: logs
            image: logs:1
            securityContext:
              allowPrivilegeEscalation: false
        metadata:
          labels:
            trainhook.io/managed: "true"
