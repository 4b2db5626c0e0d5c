# The Master keeps its own /dev/shm and gains no volume. The Worker gets the policy's.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          volumes: [{name: dshm, emptyDir: {sizeLimit: 1Gi}}]
          containers:
          - name: pytorch
            image: train:1
            volumeMounts: [{name: dshm, mountPath: /dev/shm}]
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
