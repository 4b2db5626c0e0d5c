# The Workers tolerate the taint, and the Launcher does not.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: gpu-tolerations
  namespace: research-vision
spec:
  slotsPerWorker: 8
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: mpi
            image: registry.example.com/train:1.0
            command: [mpirun, python, train.py]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: mpi
            image: registry.example.com/train:1.0
            resources:
              limits: {nvidia.com/gpu: 8, memory: 512Gi}
