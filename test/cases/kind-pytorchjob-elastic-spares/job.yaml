# The bounds of elasticPolicy are below the number of Workers, who still agree on the count.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: e}
spec:
  elasticPolicy: {minReplicas: 2}
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template:
        spec:
          initContainers: [{name: f, image: f}]
          containers: [{name: pytorch, image: t}]
