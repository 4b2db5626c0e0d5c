# The older annotation does not get round an enforced profile.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        metadata:
          annotations: {container.apparmor.security.beta.kubernetes.io/pytorch: unconfined}
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
