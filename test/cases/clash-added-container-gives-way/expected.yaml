apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - initContainers: [{name: "*", resources: {requests: {cpu: 2}}}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"initContainers":[{"image":"example.com/fetch:1","name":"fetch"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          resources:
            limits:
              cpu: 1
          containers:
          - name: pytorch
            image: example.com/train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
