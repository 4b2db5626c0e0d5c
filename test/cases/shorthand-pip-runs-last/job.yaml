# The installer follows the container that fills its mount, and lacks the mount that needs RANK.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: numpy
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: work, emptyDir: {}}]
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - {name: work, mountPath: /ca.pem, subPath: ca.pem}
            - {name: work, mountPath: /out, subPathExpr: $(RANK)}
