apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/mounts: |
      datasets:/data:ro, secret/s3:/etc/s3
      configmap/train.v2:/etc/train
    trainhook.io/plan: '{"version":4,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          initContainers:
          - name: fetch
            image: registry.example.com/train:1.0
            volumeMounts:
            - name: pvc-datasets
              mountPath: /data
              readOnly: true
            - name: secret-s3
              mountPath: /etc/s3
            - name: configmap-train-v2-524a903e
              mountPath: /etc/train
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            volumeMounts:
            - name: pvc-datasets
              mountPath: /data
              readOnly: true
            - name: secret-s3
              mountPath: /etc/s3
            - name: configmap-train-v2-524a903e
              mountPath: /etc/train
          - name: metrics
            image: registry.example.com/train:1.0
          volumes:
          - name: pvc-datasets
            persistentVolumeClaim:
              claimName: datasets
              readOnly: true
          - name: secret-s3
            secret:
              secretName: s3
          - name: configmap-train-v2-524a903e
            configMap:
              name: train.v2
        metadata:
          labels:
            trainhook.io/managed: "true"
