apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - targetJobs: [Worker]
        containers: [{name: "*", env: [{name: A, value: role}]}]
      - containers:
        - {name: pytorch, env: [{name: A, value: container}]}
        - {name: "*", env: [{name: A, value: all}]}
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: container
          - name: logger
            image: logger:1
            env:
            - name: A
              value: all
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: role
          - name: logger
            image: logger:1
            env:
            - name: A
              value: role
        metadata:
          labels:
            trainhook.io/managed: "true"
