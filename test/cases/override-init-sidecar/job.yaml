# An init container with an image may carry any Container field.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers:
        - name: metrics
          image: metrics:1
          restartPolicy: Always
          ports: [{containerPort: 9400}]
          startupProbe: {httpGet: {port: 9400}}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - {name: pytorch, image: "train:1"}
