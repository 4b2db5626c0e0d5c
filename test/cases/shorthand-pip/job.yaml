# The installer takes the merged main container's image, env, securityContext, cpu and memory, but
# not its GPUs. An override beats what it takes.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pip-packages: lightgbm==4.5.0 pandas>=2,<3
    trainhook.io/pod-spec-overrides: |
      - containers: [{image: "registry.example.com/train:2.0"}]
        initContainers: [{name: trainhook-pip, resources: {limits: {memory: 1Gi}}}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            securityContext: {runAsUser: 1000}
            resources: {limits: {cpu: 4, memory: 64Gi, nvidia.com/gpu: 8}}
