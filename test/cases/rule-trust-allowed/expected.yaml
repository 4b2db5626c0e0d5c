apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"initContainers":[{"image":"vendor.example.com/daemon:1","name":"daemon","restartPolicy":"Always"}],"volumes":[{"hostPath":{"path":"/opt/nvidia"},"name":"drivers"}]}],"kind":"ClusterTrainingPolicy","name":"fabric"},{"kind":"ClusterTrainingPolicy","name":"guardrails","rules":{"allowedImages":["registry.example.com/*"],"forbiddenVolumeTypes":["hostPath"],"trustClusterPolicies":true}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
          volumes:
          - name: drivers
            hostPath:
              path: /opt/nvidia
          initContainers:
          - name: daemon
            image: vendor.example.com/daemon:1
            restartPolicy: Always
        metadata:
          labels:
            trainhook.io/managed: "true"
