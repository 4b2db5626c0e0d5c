apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"A","value":"a"}]}],"initContainers":[{"image":"fetch:1","name":"fetch"}],"metadata":{"annotations":{"note":"hello"}},"volumes":[{"emptyDir":{},"name":"tmp"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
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
            - name: A
              value: a
          volumes:
          - name: tmp
            emptyDir: {}
          initContainers:
          - name: fetch
            image: fetch:1
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            note: hello
