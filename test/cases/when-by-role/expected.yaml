apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"limits":{"vpc.amazonaws.com/efa":32}}}],"name":"efa","resolved":{"roles":["Worker"]}},{"nodeSelector":{"pool":"cpu"},"resolved":{"roles":["Master"]}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
          nodeSelector:
            pool: cpu
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                nvidia.com/gpu: 8
                memory: 512Gi
                vpc.amazonaws.com/efa: 32
        metadata:
          labels:
            trainhook.io/managed: "true"
