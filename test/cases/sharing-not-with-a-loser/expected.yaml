apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/mounts: shared:/data
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: v, persistentVolumeClaim: {claimName: mine}}]
        containers: [{volumeMounts: [{name: v, mountPath: /mine}]}]
    trainhook.io/plan: '{"version":4,"policies":[{"enforced":[{"volumes":[{"name":"v","persistentVolumeClaim":{"claimName":"shared"}}]}],"kind":"ClusterTrainingPolicy","name":"platform","onViolation":"Warn"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: example.com/train:1
            volumeMounts:
            - name: v
              mountPath: /mine
            - name: pvc-shared
              mountPath: /data
          volumes:
          - name: v
            persistentVolumeClaim:
              claimName: mine
          - name: pvc-shared
            persistentVolumeClaim:
              claimName: shared
        metadata:
          labels:
            trainhook.io/managed: "true"
