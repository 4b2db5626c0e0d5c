apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"limits":{"cpu":2,"hugepages-2Mi":"1Gi"},"requests":{"cpu":4}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            resources:
              limits:
                cpu: 2
                hugepages-2Mi: 1Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
