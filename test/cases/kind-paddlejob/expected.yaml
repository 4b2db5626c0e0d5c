apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  paddleReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: paddle
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: paddle
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
