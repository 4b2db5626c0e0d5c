# The message lists the volumes that exist.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - {name: data, emptyDir: {}}
          - {name: cache, emptyDir: {}}
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            volumeMounts:
            - {name: dta, mountPath: /data}
