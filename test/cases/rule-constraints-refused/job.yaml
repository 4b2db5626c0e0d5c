# A job that fails each test, in two roles that are reported together.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          volumes: [{name: disk, hostPath: {path: /mnt/nvme/../../etc}}]
          resourceClaims: [{name: gpus, resourceClaimTemplateName: eight-gpus}]
          initContainers: [{name: fetch, image: "registry.example.com/fetch:latest"}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {memory: 1Ti}}
    Worker:
      template:
        spec:
          volumes: [{name: disk, hostPath: {path: /mnt/nvme/../../etc}}]
          resourceClaims: [{name: gpus, resourceClaimTemplateName: eight-gpus}]
          initContainers: [{name: fetch, image: "registry.example.com/fetch:latest"}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {limits: {nvidia.com/gpu: 8, memory: 512Gi}}
