apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - {name: z-after, image: "a:1"}
        - {name: z-ahead, image: "a:1", position: First}
        - {name: a-after, image: "a:1"}
        - {name: a-ahead, image: "a:1", position: First}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers:
          - name: z-ahead
            image: a:1
          - name: a-ahead
            image: a:1
          - name: own
            image: own:1
          - name: z-after
            image: a:1
          - name: a-after
            image: a:1
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
