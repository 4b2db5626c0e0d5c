# The privileges of the platform's sidecar are not trusted in another image, nor with a hook of the job's.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          initContainers: [{name: daemon, image: "registry.example.com/mine:1"}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
    Worker:
      template:
        spec:
          initContainers: [{name: daemon, image: "vendor.example.com/daemon:1", lifecycle: {postStart: {exec: {command: [mine]}}}}]
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
