apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels:
    team: vision
    kueue.x-k8s.io/queue-name: gpu
  annotations:
    example.com/run: train
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"job":{"activeDeadlineSeconds":3600,"annotations":{"example.com/run":"train"},"labels":{"kueue.x-k8s.io/queue-name":"gpu","team":"unknown"},"suspend":true,"ttlSecondsAfterFinished":86400},"name":"queue"}],"kind":"ClusterTrainingPolicy","name":"platform"}],"labels":["kueue.x-k8s.io/queue-name"]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
        metadata:
          labels:
            trainhook.io/managed: "true"
  runPolicy:
    suspend: true
    ttlSecondsAfterFinished: 86400
    activeDeadlineSeconds: 3600
