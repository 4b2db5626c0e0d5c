# Two spellings of one path are one path.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          volumes: [{name: a, emptyDir: {}}, {name: b, emptyDir: {}}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            volumeMounts: [{name: a, mountPath: /etc//certs}, {name: b, mountPath: /etc/x/../certs/}]
