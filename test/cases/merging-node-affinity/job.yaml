# The policy's term narrows each of the job's, and nothing grows on the second pass.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions: [{key: east, operator: Exists}]
                - matchExpressions: [{key: west, operator: Exists}]
          containers:
          - {name: pytorch, image: "train:1"}
