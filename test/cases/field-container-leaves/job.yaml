# resources and securityContext merge by leaf; a list is one leaf.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - resources: {limits: {memory: 8Gi, nvidia.com/gpu: 1}, requests: {cpu: 500m}}
          securityContext: {privileged: false, capabilities: {add: [IPC_LOCK]}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            resources: {limits: {cpu: 2, memory: 1Gi}}
            securityContext: {runAsUser: 1, capabilities: {add: [NET_RAW], drop: [ALL]}}
