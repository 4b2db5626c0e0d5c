# The Workers get the adapters, and the Launcher does not.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: efa
  namespace: research-vision
  labels: {fabric: efa}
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
            command: [mpirun, -x, FI_PROVIDER, -x, FI_EFA_FORK_SAFE, python, train.py]
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: mpi
            image: registry.example.com/train:1.0
            resources:
              limits: {nvidia.com/gpu: 8, memory: 512Gi}
