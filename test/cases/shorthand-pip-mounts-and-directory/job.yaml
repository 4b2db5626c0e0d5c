# The installer has the main container's mounts and working directory.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: ./words-2.0-py3-none-any.whl
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: code, configMap: {name: code}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            workingDir: /code
            volumeMounts: [{name: code, mountPath: /code}]
