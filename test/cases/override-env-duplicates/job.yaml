# Of two entries with one name the last is the value: A meets the policy, and B's override takes
# effect.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: B, value: new}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - {name: A, value: first}
            - {name: B, value: first}
            - {name: A, value: last}
            - {name: B, value: last}
