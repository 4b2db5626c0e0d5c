apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: '- nodeSelector: {pool: h100-east}'
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"limits":{"nvidia.com/gpu":1}}}]},{"containers":[{"env":[{"name":"ARCH","value":"hopper"}]}],"resolved":{"roles":["Worker"]}}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                nvidia.com/gpu: 1
            env:
            - name: ARCH
              value: hopper
          nodeSelector:
            pool: h100-east
        metadata:
          labels:
            trainhook.io/managed: "true"
