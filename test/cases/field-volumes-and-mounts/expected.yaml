apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pod-spec-overrides: |
      - volumes: [{name: data, persistentVolumeClaim: {claimName: datasets}}]
        containers:
        - volumeMounts: [{name: data, mountPath: /data, readOnly: true}]
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes:
          - name: old
            emptyDir: {}
          - name: data
            persistentVolumeClaim:
              claimName: datasets
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: data
              mountPath: /data/
              readOnly: true
            - name: old
              mountPath: /tmp
        metadata:
          labels:
            trainhook.io/managed: "true"
