apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers: [{env: [{name: NCCL_SOCKET_IFNAME, value: ib0}]}]
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"name":"NCCL_SOCKET_IFNAME","value":"eth1"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Warn","rules":{"allowedImages":["registry.example.com/*"],"requiredLabels":["cost-center"]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: busybox
            env:
            - name: NCCL_SOCKET_IFNAME
              value: ib0
        metadata:
          labels:
            trainhook.io/managed: "true"
