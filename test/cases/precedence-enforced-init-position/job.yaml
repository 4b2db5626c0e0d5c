# An enforced init container's position and restartPolicy bind the job's of that name.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          initContainers:
          - {name: fetch, image: "registry.example.com/fetch:1.1"}
          - {name: check, image: "registry.example.com/check:1.0", restartPolicy: Always}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
