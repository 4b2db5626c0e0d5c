# The job's volume is one of the two that a policy has of that name, so the policy's mount stays.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - {name: pytorch, image: example.com/train:1}
          volumes:
          - {name: data, secret: {secretName: keys}}
