apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - {name: login, image: "login:1"}
        - {name: fetch, image: "fetch:2"}
        - {name: probe, image: "probe:2", position: Last}
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"initContainers":[{"image":"fetch:1","name":"fetch"},{"image":"unpack:1","name":"unpack"},{"image":"probe:1","name":"probe","position":"First"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          initContainers:
          - name: own
            image: own:1
          - name: login
            image: login:1
          - name: fetch
            image: fetch:2
          - name: unpack
            image: unpack:1
          - name: probe
            image: probe:2
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
