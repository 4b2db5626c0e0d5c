apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      template:
        spec:
          containers:
          - name: tensorflow
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
    PS:
      replicas: 1
      template:
        spec:
          containers:
          - name: tensorflow
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: tensorflow
            image: train:1
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
