# Another spelling of its path does not get round an enforced mount.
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
            volumeMounts: [{name: mine, mountPath: /etc//certs}]
          volumes: [{name: mine, emptyDir: {}}]
