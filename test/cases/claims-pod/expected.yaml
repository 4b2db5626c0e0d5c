apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/volume-claim-templates: |
      - metadata: {name: scratch}
        mountPath: /scratch
        scope: Pod
        targetJobs: [Worker]
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
    trainhook.io/plan: '{"version":4,"policies":[],"claims":[{"metadata":{"name":"scratch"},"mountPath":"/scratch","scope":"Pod","spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"targetJobs":["Worker"]}]}'
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
        metadata:
          labels:
            trainhook.io/managed: "true"
    Worker:
      replicas: 1
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            volumeMounts:
            - name: scratch
              mountPath: /scratch
          volumes:
          - name: scratch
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
