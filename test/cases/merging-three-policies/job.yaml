# Three policies with one selector all take effect, and so do two envFrom.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  labels: {app: bert}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            envFrom: [{secretRef: {name: own}}]
