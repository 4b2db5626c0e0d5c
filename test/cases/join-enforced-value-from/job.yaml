# An enforced item cannot join a value that only the kubelet knows.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env: [{name: LD_LIBRARY_PATH, valueFrom: {configMapKeyRef: {name: paths, key: lib}}}]
