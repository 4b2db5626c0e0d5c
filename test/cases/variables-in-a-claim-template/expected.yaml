apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"kind":"ClusterTrainingPolicy","name":"platform","volumeClaimTemplates":[{"metadata":{"name":"swap"},"mountPath":"/swap","scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"8Gi"}}},"targetJobs":["Master"]},{"metadata":{"name":"swap"},"mountPath":"/swap","resolved":{"index":0},"scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"512Gi"}}},"targetJobs":["Worker"]}]}],"claims":[{"metadata":{"name":"swap"},"mountPath":"/swap","scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"8Gi"}}},"targetJobs":["Master"]},{"metadata":{"name":"swap"},"mountPath":"/swap","resolved":{"index":0},"scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"512Gi"}}},"targetJobs":["Worker"]}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                memory: 8Gi
            volumeMounts:
            - name: swap
              mountPath: /swap
          volumes:
          - name: swap
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 8Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              limits:
                nvidia.com/gpu: 8
                memory: 512Gi
            volumeMounts:
            - name: swap
              mountPath: /swap
          volumes:
          - name: swap
            ephemeral:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 512Gi
        metadata:
          labels:
            trainhook.io/managed: "true"
