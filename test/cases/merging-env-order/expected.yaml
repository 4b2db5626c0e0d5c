apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - containers:
        - env: [{name: E}, {name: B}, {name: D}, {name: A}, {name: C}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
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
            - name: V7
            - name: V14
            - name: V21
            - name: V28
            - name: V4
            - name: V11
            - name: V18
            - name: V25
            - name: V1
            - name: V8
            - name: V15
            - name: V22
            - name: V29
            - name: V5
            - name: V12
            - name: V19
            - name: V26
            - name: V2
            - name: V9
            - name: V16
            - name: V23
            - name: V30
            - name: V6
            - name: V13
            - name: V20
            - name: V27
            - name: V3
            - name: V10
            - name: V17
            - name: V24
            - name: E
            - name: B
            - name: D
            - name: A
            - name: C
        metadata:
          labels:
            trainhook.io/managed: "true"
