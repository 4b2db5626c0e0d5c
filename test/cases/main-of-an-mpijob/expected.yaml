apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: demo
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"containers":[{"env":[{"name":"MAIN","value":"yes"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        metadata:
          annotations:
            kubectl.kubernetes.io/default-container: second
            trainhook.io/main-container: first
          labels:
            trainhook.io/managed: "true"
        spec:
          containers:
          - name: first
            image: train:1
            env:
            - name: MAIN
              value: "yes"
          - name: second
            image: train:1
            resources:
              limits:
                nvidia.com/gpu: 1
