apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: ckpt}
        mountPath: /ckpt
        scope: Pod
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"platform","rules":{"maxTotalStorage":"2Gi"}}],"claims":[{"metadata":{"name":"ckpt"},"mountPath":"/ckpt","scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}'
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
            - name: ckpt
              mountPath: /ckpt
          volumes:
          - name: ckpt
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 1Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
