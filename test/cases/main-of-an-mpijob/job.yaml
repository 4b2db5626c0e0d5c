# Its controller equips the first container, whatever the others ask for.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: demo}
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        metadata:
          annotations: {kubectl.kubernetes.io/default-container: second}
        spec:
          containers:
          - {name: first, image: "train:1"}
          - {name: second, image: "train:1", resources: {limits: {nvidia.com/gpu: 1}}}
