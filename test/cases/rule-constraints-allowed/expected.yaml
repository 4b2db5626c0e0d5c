apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels:
    kueue.x-k8s.io/queue-name: gpu
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"platform","rules":{"constraints":[{"in":["/mnt/nvme/*"],"name":"host-paths","path":"volumes[*].hostPath.path"},{"message":"Pick a queue","name":"queue","path":"job.labels[kueue.x-k8s.io/queue-name]","required":true},{"notIn":["*:latest"],"path":"containers[*].image"},{"forbidden":true,"path":"resourceClaims"},{"max":"256Gi","min":"1Gi","path":"containers[*].resources.limits.memory","when":{"requests":{"nvidia.com/gpu":{"max":0}}}}]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          volumes:
          - name: disk
            hostPath:
              path: /mnt//nvme/0
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                nvidia.com/gpu: 8
                memory: 512Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
