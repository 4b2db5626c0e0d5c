apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: tmp, emptyDir: {}}]
        containers: [{volumeMounts: [{name: tmp, mountPath: /a}, {name: tmp, mountPath: /b}]}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: tmp
              mountPath: /a
            - name: tmp
              mountPath: /b
          volumes:
          - name: tmp
            emptyDir: {}
        metadata:
          labels:
            trainhook.io/managed: "true"
