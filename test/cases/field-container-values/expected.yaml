apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - image: train:2
          imagePullPolicy: Always
          command: [torchrun]
          args: [c]
          workingDir: /src
        initContainers: [{name: proxy, restartPolicy: Always}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers:
          - name: proxy
            image: proxy:1
            restartPolicy: Always
          containers:
          - name: pytorch
            image: train:2
            command:
            - torchrun
            args:
            - c
            imagePullPolicy: Always
            workingDir: /src
        metadata:
          labels:
            trainhook.io/managed: "true"
