# false, 0 and an empty emptyDir are values, so they conflict.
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
          terminationGracePeriodSeconds: 0
          securityContext: {runAsNonRoot: false}
          volumes: [{name: tmp, emptyDir: {}}]
          containers:
          - {name: pytorch, image: "train:1"}
