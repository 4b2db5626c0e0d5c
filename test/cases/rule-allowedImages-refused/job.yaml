# An added init container, a look-alike host and an image volume are all judged.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: fetch, image: busybox}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - {name: model, image: {reference: other.example.com/model}}
          containers:
          - name: pytorch
            image: registry.example.com.other.test/train
