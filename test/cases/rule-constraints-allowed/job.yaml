# A job that meets each test. The bound on memory is not for a role with GPUs.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: gpu}
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          volumes: [{name: disk, hostPath: {path: /mnt//nvme/0}}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {nvidia.com/gpu: 8, memory: 512Gi}}
