# An override replaces each single value of a container; command and args are replaced whole.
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
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers: [{name: proxy, image: "proxy:1"}]
          containers:
          - name: pytorch
            image: train:1
            command: [python, old.py]
            args: [a, b]
