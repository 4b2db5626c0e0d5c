# The lists of a Pod combine by their merge keys, and any other field is one value.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          hostAliases: [{ip: 10.0.0.1, hostnames: [own]}]
          dnsConfig: {options: [{name: ndots, value: "2"}]}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources: {requests: {cpu: "1"}}
