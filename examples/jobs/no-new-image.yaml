# Your code on a stock image: mount it, set the working directory and entry point, add packages.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: experiment
  annotations:
    trainhook.io/mounts: configmap/experiment-code:/workspace:ro, datasets:/data:ro
    trainhook.io/pip-packages: lightgbm==4.5.0 scikit-learn>=1.5
    trainhook.io/pod-spec-overrides: |
      - containers:
        - workingDir: /workspace
          command: [python, train.py]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: pytorch/pytorch:2.5.1-cuda12.4-cudnn9-runtime
