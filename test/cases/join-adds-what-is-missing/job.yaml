# The job's items keep their place, and a role with none gets the policy's.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env: [{name: NO_PROXY, value: "localhost,.svc"}, {name: LD_LIBRARY_PATH, value: /opt/lib}]
