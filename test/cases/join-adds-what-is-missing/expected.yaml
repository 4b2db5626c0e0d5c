apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"join":",","name":"NO_PROXY","value":".svc,.cluster.local"}]}]}],"enforced":[{"containers":[{"env":[{"join":":","name":"LD_LIBRARY_PATH","value":"/usr/local/nvidia/lib64"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env:
            - name: NO_PROXY
              value: .svc,.cluster.local
            - name: LD_LIBRARY_PATH
              value: /usr/local/nvidia/lib64
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            env:
            - name: NO_PROXY
              value: localhost,.svc,.cluster.local
            - name: LD_LIBRARY_PATH
              value: /opt/lib:/usr/local/nvidia/lib64
        metadata:
          labels:
            trainhook.io/managed: "true"
