# Both names were chosen by the author, and the kubelet would hang on them.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: in, persistentVolumeClaim: {claimName: datasets}}]
        containers: [{volumeMounts: [{name: in, mountPath: /in}]}]
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: out, persistentVolumeClaim: {claimName: datasets}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts: [{name: out, mountPath: /out}]
