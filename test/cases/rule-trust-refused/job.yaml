# Trust is for that very place, and not for what a team's policy offers.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          volumes: [{name: mine, hostPath: {path: /opt/nvidia}}]
          initContainers: [{name: fetch, image: "vendor.example.com/daemon:1"}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
