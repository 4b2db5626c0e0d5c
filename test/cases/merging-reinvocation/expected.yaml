apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: "fetch:1"}]
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"initContainers":[{"env":[{"name":"PROXY","value":"squid"}],"name":"*"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata:
          labels:
            trainhook.io/managed: "true"
        spec:
          initContainers:
          - name: mesh
            image: mesh:1
            env:
            - name: PROXY
              value: squid
          - name: fetch
            image: fetch:1
            env:
            - name: PROXY
              value: squid
          containers:
          - name: pytorch
            image: train:1
