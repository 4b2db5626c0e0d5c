apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/rank-env: none
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt, labels: {backup: daily}, annotations: {note: hello}}
        mountPath: /ckpt
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"annotations":{"note":"hello"},"labels":{"backup":"daily"},"name":"ckpt"},"mountPath":"/ckpt","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          initContainers:
          - name: fetch
            image: fetch:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          - name: logger
            image: logger:1
          volumes:
          - name: ckpt
            persistentVolumeClaim:
              claimName: ckpt.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/rank-env: none
    Worker:
      replicas: 1
      template:
        spec:
          initContainers:
          - name: fetch
            image: fetch:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: ckpt
              mountPath: /ckpt
          - name: logger
            image: logger:1
          volumes:
          - name: ckpt
            persistentVolumeClaim:
              claimName: ckpt.unresolved.trainhook.io
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/rank-env: none
