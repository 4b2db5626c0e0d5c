# It gets the sidecar, and keeps its own library folder.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: gpudirect
  namespace: research-vision
  labels: {fabric: gpudirect}
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 4
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits: {nvidia.com/gpu: 8, memory: 512Gi}
            env:
            - {name: LD_LIBRARY_PATH, value: /opt/kernels/lib}
