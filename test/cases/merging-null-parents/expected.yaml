apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"A","value":"a"}]}],"initContainers":[{"image":"fetch:1","name":"fetch"}],"metadata":{"annotations":{"note":"hello"}},"volumes":[{"emptyDir":{},"name":"tmp"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            note: hello
        spec:
          volumes:
          - name: tmp
            emptyDir: {}
          initContainers:
          - name: fetch
            image: fetch:1
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: a
    Worker:
      replicas: 1
      template:
        metadata:
          annotations:
            note: hello
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - name: pytorch
            image: train:1
            env:
            - name: A
              value: a
          volumes:
          - name: tmp
            emptyDir: {}
          initContainers:
          - name: fetch
            image: fetch:1
